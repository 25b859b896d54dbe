// The three public sources of card data. docs/web.md gives the rules of each.

import * as v from "valibot";
import { frontFace } from "../card-facts.ts";
import type { Question } from "../question.ts";
import { LookUpFailure, request, type Terms } from "./client.ts";

export interface Wanted {
  /** Names or passcodes that the card data does not have yet. */
  cards: readonly string[];
  /** The lists' text, which is never sent. */
  lists: string;
  /** By path, the files that this device has already. */
  isKept: (path: string) => boolean;
}

export interface Service extends Terms {
  /** What it learns of the list, in words that its host ends. */
  discloses: (wanted: Wanted) => string;
  /** Gives each file's path and JSON as it comes, so that a later failure loses none. */
  fetch: (wanted: Wanted, stop: AbortSignal) => AsyncGenerator<readonly [path: string, json: unknown]>;
}

function read<Output>({ name }: Terms, schema: v.GenericSchema<unknown, Output>, reply: unknown): Output {
  const result = v.safeParse(schema, reply);
  if (!result.success) throw new LookUpFailure(`${name} sent something other than cards.`);
  return result.output;
}

const cards = v.array(v.looseObject({ name: v.string() }));
const page = v.object({ data: cards });

const batches = (all: readonly string[], size: number) =>
  Array.from({ length: Math.ceil(all.length / size) }, (_none, i) => all.slice(i * size, (i + 1) * size));

/** An empty page gives no file. */
function* fileOf(service: Terms, reply: unknown) {
  const { data } = read(service, page, reply ?? { data: [] });
  if (data.length > 0) yield [`${service.name}/${Date.now()}.json`, data] as const;
}

const countOf = ({ cards }: Wanted) => `${cards.length} ${cards.length === 1 ? "card" : "cards"}`;

const scryfall: Service = {
  id: "magic",
  name: "Scryfall",
  millisecondsBetween: 500,
  secondsBarred: 30,
  discloses: (wanted) => `sends the names of ${countOf(wanted)} to`,
  async *fetch(wanted, stop) {
    // It finds a card of two faces only by one of them.
    for (const names of batches([...new Set(wanted.cards.map(frontFace))], 75)) {
      const body = { identifiers: names.map((name) => ({ name })) };
      yield* fileOf(this, await request(this, "/cards/collection", stop, { body }));
    }
  },
};

const ygoprodeck: Service = {
  id: "ygo",
  name: "YGOPRODeck",
  millisecondsBetween: 100,
  secondsBarred: 3600,
  discloses: (wanted) => `sends the names or passcodes of ${countOf(wanted)} to`,
  async *fetch(wanted, stop) {
    const isPasscode = (card: string) => /^\d{4,}$/.test(card);
    const queries = [
      ...batches(wanted.cards.filter(isPasscode), 60).map((ids) => `id=${ids.join(",")}`),
      ...batches(
        wanted.cards.filter((card) => !isPasscode(card)),
        30,
      ).map((names) => `name=${encodeURIComponent(names.join("|"))}`),
    ];
    for (const query of queries)
      yield* fileOf(this, await request(this, `/cardinfo.php?${query}`, stop, { meansNone: 400 }));
  },
};

const sets = v.array(
  v.looseObject({
    id: v.pipe(v.string(), v.regex(/^\w+$/)),
    ptcgoCode: v.optional(v.string()),
    releaseDate: v.string(),
  }),
);

/** Those whose codes are in the lists, or else those of the last three years. */
function setsFor(lists: string, all: v.InferOutput<typeof sets>) {
  const codes = new Set(
    lists
      .match(/(?<= )[A-Z][A-Z\d-]+(?= +[A-Z]*\d+\b)/g)
      ?.flatMap((code) => [code, code.replace(/-[A-Z]+$/, "")]),
  );
  const named = all.filter(({ id, ptcgoCode = "" }) => codes.has(ptcgoCode) || codes.has(id.toUpperCase()));
  const yearOf = ({ releaseDate }: (typeof all)[number]) => parseInt(releaseDate);
  const newest = Math.max(...all.map(yearOf));
  return named.length > 0 ? named : all.filter((set) => yearOf(set) > newest - 3);
}

const pokemonData: Service = {
  id: "pokemon",
  name: "Pokémon TCG data",
  millisecondsBetween: 0,
  secondsBarred: 60,
  discloses: () => "asks for the files of your list's sets at",
  async *fetch({ lists, isKept }, stop) {
    const all = read(this, sets, await request(this, "/sets/en.json", stop));
    const index = [`${this.name}/sets/en.json`, all] as const;
    for (const { id } of setsFor(lists, all)) {
      const path = `/cards/en/${id}.json`;
      // A set of promotional cards goes on growing.
      const reply =
        isKept(this.name + path) && !id.endsWith("p")
          ? undefined
          : await request(this, path, stop, { meansNone: 404 });
      if (reply !== undefined) yield* [index, [this.name + path, read(this, cards, reply)] as const];
    }
  },
};

export const services: Partial<Record<Question["game"], Service>> = {
  mtg: scryfall,
  commander: scryfall,
  ygo: ygoprodeck,
  pokemon: pokemonData,
};
