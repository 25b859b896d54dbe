// A command's refusals, as questions.

import type { OpenQuestion } from "../engine/protocol.ts";

const nouns = new Map([
  ["basic", "Basic Pokémon"],
  ["item", "Items"],
  ["supporter", "Supporters"],
  ["tool", "Pokémon Tools"],
  ["stadium", "Stadiums"],
  ["land", "lands"],
  ["pokemon", "Pokémon"],
  ["creature", "creatures"],
  ["monster", "monsters"],
]);

/** Such a group is a claim about every card of a list, and not just a choice of some. */
export const isKindOfCard = (group: string) => nouns.has(group.trim().toLowerCase());

export function promptFor(group: string): string {
  if (/^\p{Lu}/u.test(group)) return `Which have the Ability ${group}?`;
  if (/^(white|blue|black|red|green|colorless)$/.test(group)) return `Which make ${group} mana?`;
  if (group === "enters-tapped") return "Which enter tapped?";
  if (group === "makes-no-mana") return "Which make no mana?";
  const hitPoints = /^hp-(\d+)-or-less$/.exec(group)?.[1];
  return hitPoints
    ? `Which have ${hitPoints} HP or less?`
    : `Which are ${nouns.get(group) ?? `in the group “${group}”`}?`;
}

const prompts = {
  line: "What does each Pokémon evolve from?",
  cards: "Do the cards that are not known do nothing?",
  abilities: "Which Abilities do your printings have?",
  attacks: "Look the cards up, to learn what the attacks cost.",
  game: "Which game is this list for?",
  commander: "Which card is the commander?",
  size: "Is the deck's size right?",
};

export const promptOf = ({ kind, group }: OpenQuestion) =>
  kind === "group" ? promptFor(group) : prompts[kind];
