import type { AreaProps } from "../area.ts";
import type { Answer } from "../engine/protocol.ts";
import { cellAt, columnOf, listed, tableOf } from "../engine/reading.ts";
import { useLatest, type Work } from "../engine/use-work.ts";
import { Checklist, Input, Stepper } from "../parts/fields.tsx";
import { Fold, Panel } from "../parts/layout.tsx";
import { WorkBar } from "../parts/lead.tsx";
import type { Question } from "./question.ts";

const sizes = [
  ["pping", "pping 삥"],
  ["ttadang", "ttadang 따당"],
  ["quarter", "quarter 쿼터"],
  ["half", "half 하프"],
  ["full", "full 풀"],
] as const;

function adviceIn(answer: Answer, { after }: Question): string {
  const moves = tableOf(answer, "moves");
  const named = (move: string) => (["die", "call", "check"].includes(move) ? move : `bet ${move}`);
  const close = columnOf(tableOf(answer, "toss_up"), "action").map(({ text }) => named(text));
  const mix = columnOf(moves, "action").flatMap(({ text }, row) => {
    const share = cellAt(moves, row, "probability");
    const whole = close.length > 0 ? named(text) : `always ${named(text)}`;
    return share.value ? [share.value === 1 ? whole : `${named(text)} ${share.text} of the time`] : [];
  });
  const when = after.length === 0 ? "First to act" : `After ${after.join(", ")}`;
  if (close.length === 0) return `${when}: ${listed(mix)}.`;
  return `${when}: a toss-up between ${listed(close)}. Sound play is to ${listed(mix)}.`;
}

function whyNoAdvice({ cardsDealt, held }: Question): string {
  if (cardsDealt !== "2") return "Betting is solved only for the game with two cards.";
  return held.length === 2 ? "Pick at least one size of bet." : "Tap both your cards for betting advice.";
}

export function Betting({ question, change, work }: AreaProps<Question> & { work: Work }) {
  const { after } = question;
  const advice = useLatest(work.result && adviceIn(work.result, question));
  const endsRound = (move: string) =>
    move === "die" || move === "call" || (move === "check" && after.length > 0);
  const goingOn = columnOf(tableOf(useLatest(work.result), "moves"), "action").filter(
    ({ text }) => !endsRound(text),
  );
  const isApproximate = question.players > 2 || question.dead.length + question.shown.length > 0;
  return (
    <Panel title="Betting">
      <div role="status">
        {work.status === "idle" && <p class="hint">{whyNoAdvice(question)}</p>}
        {work.failure && <p class="notice error">{work.failure.message}</p>}
        {work.status !== "idle" && !work.failure && (
          <p class={work.result ? "advice" : "advice stale"} inert={!work.result}>
            {advice}
          </p>
        )}
      </div>
      <WorkBar work={work} />
      {work.status !== "idle" && (
        <>
          {isApproximate && (
            <p class="notice">
              This advice is for a game of two seats with no cards seen, so here it is only a guide.
            </p>
          )}
          <div class="actions" role="group" aria-label="The betting so far">
            <span class="hint">{after.length === 0 ? "Or the first move was" : "The next move was"}</span>
            {goingOn.map(({ text }) => (
              <button
                key={text}
                type="button"
                onClick={() => work.result && change({ after: [...after, text] })}
              >
                {text}
              </button>
            ))}
            {after.length > 0 && (
              <button type="button" onClick={() => change({ after: after.slice(0, -1) })}>
                Undo
              </button>
            )}
          </div>
        </>
      )}
      <Fold title="Betting rules">
        <Checklist
          name="sizes"
          label="Sizes of bet"
          choices={sizes}
          value={question.sizes}
          onChange={(sizes) => change({ sizes, after: [] })}
        />
        <Stepper
          name="cap"
          label="Most bets and raises"
          least={1}
          most={8}
          value={question.cap}
          onChange={(cap) => change({ cap, after: [] })}
        />
        <Input
          name="stack"
          label="Stack"
          hint="The most antes that a seat can pay. A larger bet is cut to all-in."
          placeholder="unlimited"
          value={question.stack ?? ""}
          onChange={(stack) => change({ stack, after: [] })}
        />
      </Fold>
    </Panel>
  );
}
