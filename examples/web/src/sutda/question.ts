import * as v from "valibot";
import type { Command } from "../engine/protocol.ts";
import { each, options } from "../engine/settings.ts";

const words = v.array(v.string());

export const schema = v.strictObject({
  held: words,
  /** Out of play. */
  dead: words,
  /** Face up, one for each of some opponents. */
  shown: words,
  players: v.number(),
  hasSpecials: v.boolean(),
  cardsDealt: v.picklist(["2", "3"]),
  play: v.picklist(["plain", "special-first"]),
  /** The betting so far. */
  after: words,
  sizes: words,
  cap: v.number(),
  stack: v.optional(v.string()),
  /** Antes, by the name of a hand. */
  bonus: v.optional(v.record(v.string(), v.string())),
});
export type Question = v.InferOutput<typeof schema>;

export const gabo: Question = {
  held: ["4Y", "5T"],
  dead: [],
  shown: [],
  players: 2,
  hasSpecials: false,
  cardsDealt: "2",
  play: "plain",
  after: [],
  sizes: ["half"],
  cap: 2,
  stack: "",
  bonus: {},
};

const program = "sutda";

function rulesOf({ hasSpecials, bonus = {} }: Question) {
  const entries = Object.entries(bonus).filter(([, antes]) => antes.trim() !== "");
  return options({
    rules: hasSpecials && "specials",
    bonus: entries.map((entry) => entry.join("=")).join(","),
  });
}

function tableOptions(question: Question) {
  const { players, cardsDealt, play } = question;
  return [...rulesOf(question), ...options(cardsDealt === "3" ? { players, cards: 3, play } : { players })];
}

/** Before any card is held or seen, the odds of every hand. */
export function oddsCommand(question: Question): Command {
  const { held, dead, shown } = question;
  const known = [...each("held", held), ...options({ dead: dead.join(" ") }), ...each("--shown", shown)];
  return {
    program,
    command: known.length === 0 ? "table" : "odds",
    given: [...known, ...tableOptions(question)],
  };
}

export function bettingCommand(question: Question): Command | undefined {
  const { held, after, sizes, cap, stack } = question;
  if (held.length !== 2 || question.cardsDealt !== "2" || sizes.length === 0) return undefined;
  const betting = options({ after: after.join(" "), sizes: sizes.join(","), cap, stack });
  return { program, command: "bet", given: [...each("held", held), ...rulesOf(question), ...betting] };
}

/** The betting is solved for two seats, with no cards seen. */
export const isBettingApproximate = ({ players, dead, shown }: Question) =>
  players > 2 || dead.length + shown.length > 0;
