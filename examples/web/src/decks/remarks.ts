// What the answer card must say beside its figure.

import type { Answer } from "../engine/protocol.ts";
import { assumed, cellAt, columnOf, listed, spoken, tableOf } from "../engine/reading.ts";
import type { Question } from "./question.ts";

function someOf(cards: readonly string[], most = 6): string {
  return listed(
    cards.length > most ? [...cards.slice(0, most - 1), `${cards.length - most + 1} more`] : cards,
  );
}

const cardsIn = (answer: Answer, table: string) =>
  columnOf(tableOf(answer, table), 0).map(({ text }) => text);

/** The rows come with the cheapest cut first. */
function cuts(answer: Answer): string[] {
  const table = tableOf(answer, "one_fewer");
  const rows = columnOf(table, "card")
    .map(({ text: card }, row) => ({
      card,
      change: cellAt(table, row, "difference"),
      verdict: cellAt(table, row, "verdict").text,
    }))
    .filter(({ verdict }) => verdict !== "not played in full");
  const [best, worst] = [rows[0], rows.at(-1)];
  if (!best || !worst) return [];
  const withTies = ({ change }: typeof best) =>
    `${someOf(
      rows.filter((row) => row.change.value === change.value).map(({ card }) => card),
      4,
    )} (${spoken(change)})`;
  const noise = best.verdict === "within the noise" ? " The first of those is within the noise." : "";
  return [
    `The figure is highest with one fewer of ${withTies(best)}, and lowest with one fewer of ${withTies(worst)}.${noise}`,
  ];
}

export function remarksOn(answer: Answer, { groups }: Question, asked: string): string[] {
  const unplayed = cardsIn(answer, "unplayed");
  const blanks = cardsIn(answer, "blanks").filter((card) => !unplayed.includes(card));
  return [
    ...cuts(answer),
    ...groups
      .filter(({ name, members }) => members.length > 0 && asked.includes(`"${name.trim()}"`))
      .map(({ name, members }) => `Your group “${name.trim()}” is ${someOf(members)}.`),
    unplayed.length > 0 && `${someOf(unplayed)} could help, but could not be played in full.`,
    blanks.length > 0 && `Not played: ${someOf(blanks)}.`,
    assumed(answer, "practice ended") !== undefined &&
      "The play was still improving when the budget ended its practice.",
  ].filter((remark) => remark !== false);
}
