// The few things that the page itself reads from a question's card data.

import * as v from "valibot";

const text = v.fallback(v.string(), "");
const number = v.fallback(v.pipe(v.union([v.number(), v.string()]), v.transform(Number)), 0);
const items = v.fallback(v.array(v.unknown()), []);
const schema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    name: v.string(),
    id: number,
    hp: number,
    attacks: items,
    cmc: number,
    type_line: text,
    type: text,
    level: number,
    desc: text,
  }),
);
export type CardFacts = v.InferOutput<typeof schema>;

export const frontFace = (name: string) => name.split(/ ?\/\/? ?/)[0] ?? name;
const keyOf = (name: string) =>
  frontFace(name).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("’", "'");

function indexOf(cardData: string): Map<string, CardFacts> {
  const byKey = new Map<string, CardFacts>();
  for (const line of cardData.split("\n")) {
    const read = v.safeParse(schema, line);
    if (read.success)
      byKey.set(keyOf(read.output.name), read.output).set(String(read.output.id), read.output);
  }
  return byKey;
}

/** Several parts ask about the same data each time that the page is drawn. */
let latest: { cardData: string; byKey: Map<string, CardFacts> } | undefined;

/** Finds a card by its name or its passcode. */
export function factsIn(cardData: string): (card: string) => CardFacts | undefined {
  if (latest?.cardData !== cardData) latest = { cardData, byKey: indexOf(cardData) };
  const { byKey } = latest;
  return (card) => byKey.get(keyOf(card));
}
