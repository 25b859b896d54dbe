import type { AreaProps } from "../area.ts";
import { columnOf, tableOf } from "../engine/reading.ts";
import { useLatest, type Work } from "../engine/use-work.ts";
import { useFault } from "../parts/fault.tsx";
import { Checklist, Input, Stepper } from "../parts/fields.tsx";
import { Fold, Panel } from "../parts/layout.tsx";
import { WorkBar } from "../parts/lead.tsx";
import { adviceIn, moves, withKorean } from "./moves.ts";
import { isBettingApproximate, type Question } from "./question.ts";

const sizes = ["pping", "ttadang", "quarter", "half", "full"].map(
  (size) => [size, withKorean(size)] as const,
);

function whyNoAdvice({ cardsDealt, held }: Question): string {
  if (cardsDealt !== "2") return "Betting is solved only for the game with two cards.";
  return held.length === 2 ? "Pick at least one size of bet." : "Tap both your cards for betting advice.";
}

export function Betting({ question, change, work }: AreaProps<Question> & { work: Work }) {
  const { after } = question;
  const isTableAtFault = useFault("bonus") !== undefined;
  const advice = useLatest(work.result && adviceIn(work.result, after).sentence);
  const endsRound = (move: string) =>
    move === "die" || move === "call" || (move === "check" && after.length > 0);
  const goingOn = columnOf(tableOf(useLatest(work.result), "moves"), "action").filter(
    ({ text }) => !endsRound(text),
  );
  return (
    <Panel title="Betting">
      <div role="status">
        {work.status === "idle" && <p class="hint">{whyNoAdvice(question)}</p>}
        {work.failure && !isTableAtFault && <p class="fault">{work.failure.message}</p>}
        {work.status !== "idle" && !work.failure && (
          <p class={work.result ? "advice" : "advice stale"} inert={!work.result}>
            {advice}
          </p>
        )}
      </div>
      <WorkBar work={work} />
      {work.status !== "idle" && (
        <>
          {isBettingApproximate(question) && (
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
                {withKorean(text)}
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
      {work.result && (
        <p class="hint">
          The advice is for your two cards. Others that make the same hand block other cards, and may play
          differently.
        </p>
      )}
      <Fold title="What the moves mean">
        <ul class="guide">
          {[...moves].map(([move, { meaning }]) => (
            <li key={move}>
              <b>{withKorean(move)}</b> {meaning}
            </li>
          ))}
        </ul>
        <p class="hint">To raise is to call, and then to bet more on top.</p>
      </Fold>
      <Fold title="Betting rules">
        <Checklist
          name="sizes"
          label="Sizes of bet"
          choices={sizes}
          value={question.sizes}
          onChange={(sizes) => change({ sizes })}
        />
        <Stepper
          name="cap"
          label="Most bets and raises"
          least={1}
          most={8}
          value={question.cap}
          onChange={(cap) => change({ cap })}
        />
        <Input
          name="stack"
          label="Stack"
          hint="The most antes that a seat can pay. A larger bet is cut to all-in."
          placeholder="unlimited"
          value={question.stack ?? ""}
          onChange={(stack) => change({ stack })}
        />
      </Fold>
    </Panel>
  );
}
