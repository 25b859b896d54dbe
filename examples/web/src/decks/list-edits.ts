// What was said about one list must not pass for a fact about the next.

import { isKindOfCard } from "../parts/prompts.ts";
import { bothLists, nothingAsked, type Question } from "./question.ts";

/** Its lines without their counts, so that a changed count is no new card. */
export function cardLines(list: string): Set<string> {
  const lines = list
    .split("\n")
    .map((line) => line.trim().replace(/^\d{1,3}x? |\s*\d+\)?$(?<=[:(] ?\d+\)?)/, ""));
  return new Set(lines.filter((line) => line !== ""));
}

/** The changes that go with a new text for one of the lists. */
export function afterEdit(question: Question, field: "list" | "secondList", text: string): Partial<Question> {
  const known = cardLines(bothLists(question));
  const lines = [...cardLines(text)];
  const added = lines.filter((line) => !known.has(line)).length;
  const isAnotherList = field === "list" && 2 * added >= lines.length;
  return {
    [field]: text,
    isAnySize: false,
    groups: question.groups.filter(({ name, members }) =>
      isKindOfCard(name)
        ? added === 0 && !isAnotherList
        : !isAnotherList || members.every((card) => text.includes(card)),
    ),
    commanders: question.commanders?.filter((card) => text.includes(card)),
    ...(field === "list" && { counts: [] }),
    // A link or an example says nothing of the user's printings. Their own answers come back from memory.
    ...((added > 0 || isAnotherList) && { facts: [], stages: [] }),
    ...(isAnotherList && {
      ...nothingAsked,
      secondList: null,
      game: "",
      cardData: "",
      blanks: [],
      commanders: [],
    }),
  };
}
