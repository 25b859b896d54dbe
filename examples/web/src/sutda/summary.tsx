import type { Answer } from "../engine/protocol.ts";
import { cellAt, listed, spoken, tableOf } from "../engine/reading.ts";
import type { Summary } from "../parts/lead.tsx";
import { Hwatu } from "./hwatu.tsx";
import { adviceIn } from "./moves.ts";
import { isBettingApproximate, type Question } from "./question.ts";

/** With `betting`, it leads with what to do. */
export function summarise(odds: Answer, question: Question, betting?: Answer): Summary {
  const { held, players } = question;
  const [win, redeal] = [cellAt(tableOf(odds, "odds"), "win"), cellAt(tableOf(odds, "odds"), "redeal")];
  const hand = tableOf(odds, "hand");
  const name = cellAt(hand, 0, "hand").text;
  const holding = hand ? (
    <b>
      {name} <span lang="ko">{cellAt(hand, 0, "korean").text}</span>
    </b>
  ) : held.length === 0 ? (
    "no cards yet"
  ) : (
    `${listed(held)} so far`
  );
  const rivals = players === 2 ? "one rival" : `${players - 1} rivals`;
  const bonus = held.length === 0 ? undefined : tableOf(odds, "bonus");
  const remarks = bonus ? [`The bonus is worth ${spoken(cellAt(bonus, "net"))} antes to you.`] : [];
  const picture = (
    <span class="held-cards">
      {held.map((card) => (
        <Hwatu key={card} card={card} />
      ))}
    </span>
  );

  if (betting) {
    const { headline, sentence } = adviceIn(betting, question.after);
    const caution = isBettingApproximate(question) ? ["The advice is for two seats with no cards seen."] : [];
    return {
      figure: headline,
      sentence: (
        <>
          {sentence} Your {holding} wins {win.text} against any cards of {rivals}.
        </>
      ),
      remarks: [...caution, ...remarks],
      picture,
      detail: win.fraction && `The chance to win is ${win.fraction}`,
    };
  }
  const forcesRedeal = name.includes("gusa");
  const [first, second] = forcesRedeal
    ? [redeal, `You win ${win.text}. `]
    : [win, redeal.value ? `There is a redeal in ${redeal.text}. ` : ""];
  const sentence = (
    <>
      is {forcesRedeal ? "the chance of a redeal" : "your chance to win"} with {holding} against {rivals}.{" "}
      {second}
      Your share of the pot is {cellAt(tableOf(odds, "equity"), 0).text}.
    </>
  );
  return { figure: first.text, sentence, remarks, picture, detail: first.fraction, mark: "Exact" };
}
