// Answering a command's question about cards from what the user has said before.

import type { Listing } from "./listing.ts";
import { recallFacts } from "./memory.ts";
import type { Question, Stage } from "./question.ts";

export interface Guess<Value> {
  value: Value;
  /** Every candidate has been asked about before, so there is no need to ask again. */
  isSure: boolean;
}

/** Only the user's own answers are sure. Those in the question may be an example's, or a stranger's. */
export function guessMembers(group: string, candidates: readonly string[]): Guess<string[]> {
  const memory = recallFacts();
  const facts = memory.facts.filter((fact) => fact.group === group);
  const stages = group === "basic" ? memory.stages : [];
  const verdicts = candidates.map((card) => {
    const stage = stages.find((one) => one.card === card);
    const said = facts.find(({ judged }) => judged.includes(card))?.members.includes(card);
    return said ?? (stage && stage.kind === "basic");
  });
  return { value: candidates.filter((_card, i) => verdicts[i]), isSure: !verdicts.includes(undefined) };
}

export function guessStages(candidates: readonly string[]): Guess<Stage[]> {
  const said = recallFacts().stages.filter(({ from }) => from === "" || candidates.includes(from));
  const basics = guessMembers("basic", candidates).value;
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
