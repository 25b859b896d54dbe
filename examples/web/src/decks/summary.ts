import type { Answer, Table } from "../engine/protocol.ts";
import { assumed, cellAt, listed, spoken, tableOf } from "../engine/reading.ts";
import type { Summary } from "../parts/lead.tsx";
import { gameOf, isMagic, wantsInForce } from "./commands.ts";
import type { Listing } from "./listing.ts";
import { commanderGroup, type Question, type Want } from "./question.ts";

export const zoneWords = [
  ["hand", "in hand"],
  ["board", "in play"],
  ["attack", "can attack"],
  ["cast", "is cast"],
  ["deck", "in the deck"],
  ["prizes", "in the prizes"],
  ["discard", "discarded"],
] as const;
export const relationWords = [
  [">=", "at least"],
  ["=", "exactly"],
  ["<=", "at most"],
] as const;

const wordsFor = (words: readonly (readonly [string, string])[], key: string) =>
  words.find(([one]) => one === key)?.[1] ?? key;

function wantsInWords(wants: readonly Want[], join: Question["join"]): string {
  const phrases = wants.map(({ card, relation, copies, zone }, i) => {
    if (zone === "attack") return `${card} being able to attack`;
    if (zone === "cast") return `having cast ${card === commanderGroup ? "the commander" : card}`;
    const amount =
      copies === 0 && relation !== ">="
        ? "no "
        : relation === ">=" && copies === 1
          ? ""
          : `${wordsFor(relationWords, relation)} ${copies} `;
    return amount + card + (wants[i + 1]?.zone === zone ? "" : ` ${wordsFor(zoneWords, zone)}`);
  });
  return listed(phrases, join === "and" ? "conjunction" : "disjunction");
}

function momentInWords(question: Question, listing: Listing): string {
  const game = gameOf(question, listing);
  if (game === "other") return `after drawing ${question.draw}`;
  if (question.turn === 0) return "at the start";
  const orderMatters = game !== "commander" && (game !== "pokemon" || question.isPlayed);
  const order = orderMatters ? ` going ${question.isSecond ? "second" : "first"}` : "";
  return `on turn ${question.turn}${order}${question.isPlayed ? ", with best play" : ""}`;
}

/** What is set under "More options", which may be closed. */
function foldedInWords(question: Question, listing: Listing): string {
  const { mulligans, steps } = question;
  const hasMulligans = mulligans > 0 && isMagic(gameOf(question, listing));
  return (
    (hasMulligans ? `, after up to ${mulligans} ${mulligans === 1 ? "mulligan" : "mulligans"}` : "") +
    (steps.trim() && ", with the steps under More options")
  );
}

/** The figure of one row, with its fraction or its interval. */
function figureAt(
  table: Table | undefined,
  row: number | string,
  column: string | number,
): Omit<Summary, "sentence"> {
  if (table?.id !== "estimate") {
    const cell = cellAt(table, row, column);
    return { figure: spoken(cell), detail: cell.fraction, mark: "Exact" };
  }
  const [estimate, low, high, games] = ["estimate", "low", "high", "games"].map((name) =>
    cellAt(table, row, name),
  );
  const played = (games?.value ?? 0).toLocaleString("en");
  return {
    figure: `≈${estimate?.text ?? ""}`,
    detail: `99% interval: ${low?.text ?? ""} to ${high?.text ?? ""}, from ${played} games`,
    mark: "Estimate",
  };
}

const mainTable = (answer: Answer | undefined) =>
  tableOf(answer, "answer", "estimate", "lists", "questions") ?? tableOf(answer, "moments");

function meaningOf(
  isChance: boolean | undefined,
  typed: string,
  question: Question,
  listing: Listing,
): string {
  const goal =
    question.form === "typed" ? `“${typed}”` : wantsInWords(wantsInForce(question, listing), question.join);
  return `is the ${isChance ? "chance of" : "average of"} ${goal} ${momentInWords(question, listing)}${foldedInWords(question, listing)}`;
}

/** While an estimate's plan practises. */
export function summariseRough(
  figure: string | undefined,
  question: Question,
  listing: Listing,
): Summary | undefined {
  if (figure === undefined) return undefined;
  return {
    figure: `≈${figure}`,
    sentence: `${meaningOf(figure.endsWith("%"), question.typed, question, listing)}.`,
    detail: "The play is still being learned, so the figure may rise.",
    mark: "Rough estimate",
  };
}

/** `unchanged` is the answer for the list's own counts, if they have been changed and it is at hand. */
export function summarise(answer: Answer, question: Question, listing: Listing, unchanged?: Answer): Summary {
  const table = mainTable(answer);
  if (!table) {
    const moment = momentInWords({ ...question, isPlayed: false }, listing);
    const lead = tableOf(answer, "on_curve")
      ? "each spell's chance on curve, and "
      : tableOf(answer, "starts")
        ? "each Basic's chance to start, and "
        : "";
    const sentence = `Here is ${lead}each card's chance to be in hand ${moment}${foldedInWords({ ...question, mulligans: 0 }, listing)}. Pick a card to ask about it.`;
    return { figure: `${assumed(answer, "size") ?? ""} cards`, sentence };
  }
  const meaning = meaningOf(
    table.rows[0]?.some((cell) => cell.isChance),
    answer.title,
    question,
    listing,
  );
  const unplayed = tableOf(answer, "unplayed")?.rows.map(([card]) => card?.text ?? "") ?? [];
  const first = figureAt(table, 0, 1);
  const headline = unplayed.length > 0 ? { ...first, figure: `At least ${first.figure}` } : first;
  const named =
    unplayed.length > 5 ? [...unplayed.slice(0, 4), `${unplayed.length - 4} more cards`] : unplayed;
  const floor =
    (unplayed.length > 0 ? ` ${listed(named)} could help, but could not be played in full.` : "") +
    (assumed(answer, "practice ended")
      ? " The play was still improving when the budget ended its practice."
      : "");
  if (table.columns[0] === "list") {
    const verdict = cellAt(table, 1, "verdict").text;
    const difference = `${spoken(cellAt(table, 1, "difference"))}${verdict && `, which is ${verdict}`}`;
    return {
      ...headline,
      sentence: `${meaning}. The second list has ${figureAt(table, 1, 1).figure}: ${difference}.${floor}`,
    };
  }
  const before = unchanged
    ? ` With the list's own counts it is ${figureAt(mainTable(unchanged), 0, 1).figure}.`
    : "";
  return { ...headline, sentence: `${meaning}.${floor}${before}` };
}
