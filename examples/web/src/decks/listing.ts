// The lists as the command reads them.

import type { Answer, Ask } from "../engine/protocol.ts";
import { assumed, columnOf, tableOf } from "../engine/reading.ts";
import { options } from "../engine/settings.ts";
import { useWork, type Work } from "../engine/use-work.ts";
import { cardDataFile, listFiles, type Question } from "./question.ts";

export interface Listing {
  /** The first list's, or "unknown". */
  game: string;
  cards: string[];
  groups: string[];
  /** In the first list. */
  copies: ReadonlyMap<string, number>;
  /** Those that the first list marks. If it has any, an answer about an earlier list does not count. */
  commanders: string[];
}

export function cardDataOf({ cardData }: Question) {
  return {
    given: options({ "card-data": cardData && cardDataFile }),
    files: cardData ? { [cardDataFile]: cardData } : undefined,
  };
}

function readingOf(question: Question, path: string, list: string | null): Ask | undefined {
  if (!list?.trim()) return undefined;
  const data = cardDataOf(question);
  // The data is the first list's. As a saved option, it is passed over if it has none of the second's cards.
  const [typed, saved] = path === listFiles[0] ? [data.given, []] : [[], data.given];
  return {
    kind: "ask",
    program: "deck",
    command: "list",
    given: [["file", path], ...typed],
    saved,
    files: { [path]: list, ...data.files },
  };
}

function namesIn(answers: readonly (Answer | undefined)[], table: string): string[] {
  return [
    ...new Set(answers.flatMap((answer) => columnOf(tableOf(answer, table), 0).map(({ text }) => text))),
  ];
}

/** `listing` is there once every list has been read. */
export function useLists(question: Question): { reads: readonly [Work, Work]; listing?: Listing } {
  const first = useWork(readingOf(question, listFiles[0], question.list));
  const second = useWork(readingOf(question, listFiles[1], question.secondList));
  const reads = [first, second] as const;
  if (!first.result || (second.status !== "idle" && !second.result)) return { reads };
  const answers = [first.result, second.result];
  const game = assumed(first.result, "set-up") ?? assumed(first.result, "game") ?? "";
  const commanders = (tableOf(first.result, "left_out")?.rows ?? [])
    .filter(([, , section]) => section?.text === "commander")
    .map(([card]) => card?.text ?? "");
  const copies = new Map(
    tableOf(first.result, "cards")?.rows.map(([card, count]) => [card?.text ?? "", count?.value ?? 0]),
  );
  return {
    reads,
    listing: {
      game,
      cards: namesIn(answers, "cards"),
      groups: namesIn(answers, "groups"),
      copies,
      commanders,
    },
  };
}
