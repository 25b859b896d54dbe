import type { Answer, Table } from "../engine/protocol.ts";
import { assumed, cellAt, columnOf, listed, spoken, tableOf } from "../engine/reading.ts";
import type { Summary } from "../parts/lead.tsx";
import { askedIn, gameOf, isComparing, isMagic, keepsEveryHand, wantsInForce } from "./commands.ts";
import type { Listing } from "./listing.ts";
import { remarksOn } from "./remarks.ts";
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

/** Groups whose names are plain nouns. */
const isNoun = (group: string) =>
  /^(land|creature|spell|monster|trap|starter|hand trap|supporter|tool|stadium)$/.test(group);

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
    const counted = !isNoun(card)
      ? amount + card
      : amount === ""
        ? `a ${card}`
        : `${amount}${card}${copies === 1 ? "" : "s"}`;
    return counted + (wants[i + 1]?.zone === zone ? "" : ` ${wordsFor(zoneWords, zone)}`);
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

function ofOverview(answer: Answer, question: Question, listing: Listing): Summary {
  const moment =
    question.turn === 0 && gameOf(question, listing) !== "other"
      ? "in the opening hand"
      : `in hand ${momentInWords({ ...question, isPlayed: false }, listing)}`;
  const lead = tableOf(answer, "on_curve")
    ? "each spell's chance on curve, and "
    : tableOf(answer, "starts")
      ? "each Basic's chance to start, and "
      : "";
  const kept = keepsEveryHand(question, listing) ? ", before any mulligan" : "";
  const sentence = `Below is ${lead}each card's chance to be ${moment}${kept}${foldedInWords({ ...question, mulligans: 0 }, listing)}. Pick a question to go on.`;
  return { figure: `${assumed(answer, "size") ?? ""} cards`, sentence, mark: "Exact" };
}

/** The second row is the second list's, or else that of the list's own counts. */
function differenceInWords(answer: Answer, table: Table, question: Question): string {
  const [other, verdict] = [figureAt(table, 1, 1).figure, cellAt(table, 1, "verdict").text];
  const difference = cellAt(table, 1, "difference");
  const size =
    question.counts.length > 0
      ? ` With your changes the deck has ${assumed(answer, "size") ?? ""} cards.`
      : "";
  if (isComparing(question))
    return ` The second list has ${other}: ${difference.value ? `a difference of ${spoken(difference)}` : "no difference"}${difference.value && verdict ? `, which is ${verdict}` : ""}.${size}`;
  const amount = spoken(difference).replace(/^[+−]/, "").replace("%", " points");
  const effect = difference.value
    ? `${difference.value > 0 ? "lose" : "gain"} ${amount}`
    : "make no difference";
  const noise = verdict === "within the noise" ? ", which is within the noise" : "";
  return `${size} They ${effect}${noise}: the list's own counts give ${other}.`;
}

export function summarise(answer: Answer, question: Question, listing: Listing): Summary {
  const table = mainTable(answer);
  if (!table) return ofOverview(answer, question, listing);
  const meaning = meaningOf(
    table.rows[0]?.some((cell) => cell.isChance),
    answer.title,
    question,
    listing,
  );
  const first = figureAt(table, 0, 1);
  const isFloor = columnOf(tableOf(answer, "unplayed"), 0).length > 0;
  return {
    ...first,
    figure: isFloor ? `At least ${first.figure}` : first.figure,
    sentence: `${meaning}.${table.columns[0] === "list" ? differenceInWords(answer, table, question) : ""}`,
    remarks: remarksOn(answer, question, askedIn(question, listing)),
  };
}
