// The moves in Korean and in a poker player's words, and the advice as a sentence.

import type { Answer } from "../engine/protocol.ts";
import { cellAt, columnOf, listed, tableOf } from "../engine/reading.ts";

export const moves = new Map([
  ["die", { korean: "다이", meaning: "Fold: give up, and lose what you have paid." }],
  ["check", { korean: "체크", meaning: "Pass, when nothing is owed." }],
  ["call", { korean: "콜", meaning: "Pay what is owed, and see the cards." }],
  ["pping", { korean: "삥", meaning: "Bet one ante." }],
  ["ttadang", { korean: "따당", meaning: "Raise by as much as is owed." }],
  ["quarter", { korean: "쿼터", meaning: "Bet or raise a quarter of the pot." }],
  ["half", { korean: "하프", meaning: "Bet or raise half the pot." }],
  ["full", { korean: "풀", meaning: "Bet or raise the whole pot." }],
]);

export const withKorean = (move: string) => `${move} ${moves.get(move)?.korean ?? ""}`.trim();

export interface Advice {
  /** In a word or two. */
  headline: string;
  sentence: string;
}

export function adviceIn(answer: Answer, after: readonly string[]): Advice {
  const table = tableOf(answer, "moves");
  const offered = columnOf(table, "action").map(({ text }) => text);
  const verbFor = (move: string) =>
    move === "die"
      ? "fold"
      : move === "call" || move === "check"
        ? move
        : offered.includes("call")
          ? "raise"
          : "bet";
  const named = (move: string) =>
    verbFor(move) === move ? withKorean(move) : `${verbFor(move)} (${withKorean(move)})`;
  const mix = offered
    .map((move, row) => ({ move, share: cellAt(table, row, "probability") }))
    .filter(({ share }) => share.value)
    .sort((a, b) => (b.share.value ?? 0) - (a.share.value ?? 0));
  const close = columnOf(tableOf(answer, "toss_up"), "action").map(({ text }) => named(text));
  const play = listed(
    mix.map(({ move, share }) => named(move) + (mix.length > 1 ? ` ${share.text} of the time` : "")),
  );
  const when = after.length === 0 ? "First to act" : `After ${after.join(", ")}`;
  if (close.length > 0)
    return {
      headline: "Toss-up",
      sentence: `${when}: a toss-up between ${listed(close)}. Sound play is to ${play}.`,
    };
  const best = mix[0]?.move ?? "";
  const verb = verbFor(best).replace(/^./, (letter) => letter.toUpperCase());
  return {
    headline: `${verb} ${moves.get(best)?.korean ?? ""}`,
    sentence: `${when}: ${mix.length > 1 ? "" : "always "}${play}.`,
  };
}
