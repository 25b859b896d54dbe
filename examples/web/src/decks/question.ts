import * as v from "valibot";

const names = v.array(v.string());

const want = v.strictObject({
  card: v.string(),
  relation: v.picklist([">=", "=", "<="]),
  copies: v.number(),
  /** "attack" and "cast" are no zones, and have no use for the relation and the copies. */
  zone: v.picklist(["hand", "board", "attack", "cast", "deck", "prizes", "discard"]),
});
export type Want = v.InferOutput<typeof want>;

const stage = v.strictObject({
  card: v.string(),
  /** "skips" is a Stage 2 whose Stage 1 is not in the list, and "alone" an evolution whose Basic is not. */
  kind: v.picklist(["none", "basic", "evolves", "skips", "alone"]),
  from: v.string(),
});
export type Stage = v.InferOutput<typeof stage>;

export const schema = v.strictObject({
  list: v.string(),
  /** To compare with, if it is not null. */
  secondList: v.nullable(v.string()),
  /** Copies of some cards, in place of the list's. */
  counts: v.array(v.strictTuple([v.string(), v.number()])),
  form: v.picklist(["picked", "typed"]),
  wants: v.array(want),
  join: v.picklist(["and", "or"]),
  typed: v.string(),
  /** Empty for the list's own. */
  game: v.picklist(["", "pokemon", "mtg", "commander", "ygo", "other"]),
  turn: v.number(),
  /** For another game, which has no turns. */
  draw: v.number(),
  isSecond: v.boolean(),
  isPlayed: v.boolean(),
  /** Magic: the most mulligans, taken as well as can be. */
  mulligans: v.number(),
  steps: v.string(),
  mayEstimate: v.boolean(),
  budget: v.string(),
  /** Only the items that these lists need, as JSON Lines. */
  cardData: v.string(),
  /** What the user said in place of card data. It holds only while every card is among those `judged`. */
  facts: v.array(v.strictObject({ group: v.string(), members: names, judged: names })),
  stages: v.array(stage),
  groups: v.array(v.strictObject({ name: v.string(), members: names })),
  /** If the list does not mark them. */
  commanders: v.optional(names),
  /** Cards that are in no group and do nothing. */
  blanks: v.optional(names),
  /** The user has confirmed a size that the game or the list does not have. */
  isAnySize: v.optional(v.boolean()),
  /** It also asks what one copy more or fewer of each card is worth. */
  showsSwaps: v.optional(v.boolean()),
});
export type Question = v.InferOutput<typeof schema>;

export const listFiles = ["deck.txt", "second.txt"] as const;
export const cardDataFile = "cards.jsonl";

const quoted = (name: string) => (name.includes('"') ? `“${name}”` : `"${name}"`);

/** In the language that can also be typed. */
export function spell(wants: readonly Want[], join: Question["join"]): string {
  const spellOne = ({ card, relation, copies, zone }: Want) => {
    if (zone === "attack") return `${quoted(card)} can attack`;
    if (zone === "cast") return `cast ${quoted(card)}`;
    const amount = relation === ">=" && copies === 1 ? "" : ` ${relation} ${copies}`;
    return quoted(card) + (zone === "hand" ? "" : ` in ${zone}`) + amount;
  };
  return wants.map(spellOne).join(` ${join} `);
}

/** Without best play, nothing leaves the hand for these. */
export const needsPlay = ({ zone }: Want) => ["board", "attack", "cast", "discard"].includes(zone);

export const withBestPlay = ({ turn }: Question) => ({ isPlayed: true, turn: turn || 2 });

export const bothLists = ({ list, secondList }: Question) => `${list}\n${secondList ?? ""}`;

/** It is outside the deck, so it can only be cast. */
export const commanderGroup = "commander";

/** The parts of a question that are about one list's cards. */
export const nothingAsked = {
  form: "picked",
  wants: [],
  join: "and",
  typed: "",
  turn: 0,
  isPlayed: false,
  mulligans: 0,
  steps: "",
  showsSwaps: false,
} satisfies Partial<Question>;
