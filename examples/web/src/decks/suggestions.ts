// The questions that a list's players ask. Which cards they are about is a guess, which the answer names.

import { factsIn, type CardFacts } from "./card-facts.ts";
import { commandersOf, gameOf } from "./commands.ts";
import type { Listing } from "./listing.ts";
import { commanderGroup, needsPlay, nothingAsked, type Question, type Want } from "./question.ts";

export type Suggestion = readonly [label: string, changes: Partial<Question>];
type Card = CardFacts & { card: string; copies: number };

const want = (
  card: string,
  zone: Want["zone"] = "hand",
  copies = 1,
  relation: Want["relation"] = ">=",
): Want => ({ card, zone, copies, relation });
const asking = (turn: number, ...wants: Want[]) => ({
  ...nothingAsked,
  turn,
  wants,
  isPlayed: wants.some(needsPlay),
});
const bestBy = (cards: Card[], merit: (card: Card) => number) =>
  cards.toSorted((a, b) => merit(b) - merit(a));

function forPokemon(cards: Card[], listing: Listing): Suggestion[] {
  // A deck is built around its sturdiest Pokémon, and has several of it.
  const attackers = bestBy(
    cards.filter(({ attacks }) => attacks.length > 0),
    ({ hp, copies }) => hp * hp * Math.min(copies, 3),
  );
  return [
    ...attackers
      .slice(0, (attackers[1]?.copies ?? 0) > 1 ? 2 : 1)
      .map(({ card }): Suggestion => [`${card} attacks on turn 2`, asking(2, want(card, "attack"))]),
    ...(listing.groups.includes("supporter")
      ? [
          [
            "A Supporter on turn 1, going second",
            { ...asking(1, want("supporter")), isSecond: true },
          ] as const,
        ]
      : []),
    ...attackers
      .slice(0, 1)
      .map(({ card }): Suggestion => [`${card} is in the prizes`, asking(0, want(card, "prizes"))]),
  ];
}

function forMagic(cards: Card[], commanders: (CardFacts | undefined)[]): Suggestion[] {
  const costs = commanders.flatMap((facts) => (facts ? [Math.max(Math.round(facts.cmc), 1)] : []));
  const turn = Math.min(...costs);
  const spells = cards.filter(
    ({ cmc, type_line, copies }) => !type_line.includes("Land") && copies > 1 && [2, 3, 4].includes(cmc),
  );
  return [
    ...(costs.length > 0
      ? [[`The commander on turn ${turn}`, asking(turn, want(commanderGroup, "cast"))] as const]
      : []),
    ...bestBy(spells, ({ copies, cmc }) => 10 * copies + cmc)
      .slice(0, 1)
      .map(({ card, cmc }): Suggestion => [`${card} on turn ${cmc}`, asking(cmc, want(card, "cast"))]),
    ["2 to 4 lands at the start", asking(0, want("land", "hand", 2), want("land", "hand", 4, "<="))],
    ["3 lands by turn 3", asking(3, want("land", "hand", 3))],
  ];
}

function isHandTrap({ desc, type }: Card): boolean {
  if (type.includes("Trap")) return desc.includes("activate this card from your hand");
  const signs = [
    /Quick Effect|either player's turn/,
    /discard this card|(send|Special Summon) this card from your hand/,
    /negate|opponent|cannot|neither player/,
  ];
  return desc.split(/\.\s/).some((sentence) => signs.every((sign) => sign.test(sentence)));
}

/** It can be played at once, and brings another card from the Deck. */
const isStarter = (card: Card) =>
  !isHandTrap(card) &&
  !card.type.includes("Trap") &&
  card.copies > 1 &&
  card.level <= 4 &&
  /\b(add|Special Summon)\b[^.]*from your (hand or )?Deck/i.test(card.desc);

function forYugioh(cards: Card[], { groups: own }: Question): Suggestion[] {
  const guessed = Object.entries({ starter: isStarter, "hand trap": isHandTrap })
    .map(([name, isOne]) => ({ name, members: cards.filter(isOne).map(({ card }) => card) }))
    .filter(({ name, members }) => members.length > 0 && !own.some((group) => group.name === name));
  const groups = [...own, ...guessed];
  const questions = {
    "A starter with a hand trap": ["starter", "hand trap"],
    "A starter": ["starter"],
    "A hand trap": ["hand trap"],
  };
  return Object.entries(questions)
    .filter(([, names]) => names.every((name) => groups.some((group) => group.name === name)))
    .map(([label, names]) => [label, { ...asking(0, ...names.map((name) => want(name))), groups }]);
}

export function suggestionsFor(question: Question, listing: Listing): Suggestion[] {
  const factsOf = factsIn(question.cardData);
  const cards = [...listing.copies].flatMap(([card, copies]) => {
    const facts = factsOf(card);
    return facts ? [{ ...facts, card, copies }] : [];
  });
  const game = gameOf(question, listing);
  if (game === "pokemon") return forPokemon(cards, listing);
  if (game === "ygo") return forYugioh(cards, question);
  const commanders = game === "commander" ? [...listing.commanders, ...commandersOf(question, listing)] : [];
  return game === "mtg" || game === "commander" ? forMagic(cards, commanders.map(factsOf)) : [];
}
