// Answering a command's question about cards from what the user has said before.

import { isKindOfCard } from "../parts/prompts.ts";
import { cardLines } from "./list-edits.ts";
import type { Listing } from "./listing.ts";
import { recallFacts, rememberFact } from "./memory.ts";
import { bothLists, type Question, type Stage } from "./question.ts";

export interface Guess<Value> {
  value: Value;
  /** Every candidate has been asked about before, so there is no need to ask again. */
  isSure: boolean;
}

/** A card as memory knows it. All but its kind goes with its printing, which only its lines give. */
function keyOf(question: Question, group: string, card: string): string {
  const lines = [...cardLines(bothLists(question))].filter((line) => line.includes(card));
  const printings = lines.filter((line) => /\d/.test(line));
  return isKindOfCard(group) || printings.length === 0 ? card : `${card}: ${printings.sort().join("; ")}`;
}

export function rememberMembers(question: Question, { group, members, judged }: Question["facts"][number]) {
  const keys = (cards: string[]) => cards.map((card) => keyOf(question, group, card));
  rememberFact({ group, members: keys(members), judged: keys(judged) });
}

/** Only the user's own answers are sure. Those in the question may be an example's, or a stranger's. */
export function guessMembers(
  question: Question,
  group: string,
  candidates: readonly string[],
): Guess<string[]> {
  const memory = recallFacts();
  const facts = memory.facts.filter((fact) => fact.group === group);
  const stages = group === "basic" ? memory.stages : [];
  const verdicts = candidates.map((card) => {
    const stage = stages.find((one) => one.card === card);
    const key = keyOf(question, group, card);
    const said = facts.find(({ judged }) => judged.includes(key))?.members.includes(key);
    return said ?? (stage && stage.kind === "basic");
  });
  return { value: candidates.filter((_card, i) => verdicts[i]), isSure: !verdicts.includes(undefined) };
}

export function guessStages(question: Question, candidates: readonly string[]): Guess<Stage[]> {
  const said = recallFacts().stages.filter(({ from }) => from === "" || candidates.includes(from));
  const basics = guessMembers(question, "basic", candidates).value;
  const stages = candidates.map(
    (card) =>
      said.find((one) => one.card === card) ??
      (basics.includes(card) ? { card, kind: "basic" as const, from: "" } : undefined),
  );
  return { value: stages.filter((stage) => stage !== undefined), isSure: !stages.includes(undefined) };
}

export function withMembers(
  { facts }: Question,
  listing: Listing,
  group: string,
  members: string[],
): Partial<Question> {
  return {
    facts: [...facts.filter((fact) => fact.group !== group), { group, members, judged: listing.cards }],
  };
}

export function withStages(listing: Listing, stages: readonly Stage[]): Partial<Question> {
  return {
    stages: listing.cards.map(
      (card) => stages.find((one) => one.card === card) ?? { card, kind: "none", from: "" },
    ),
  };
}
