import { useState } from "preact/hooks";
import type { AreaProps } from "../area.ts";
import { FaultMessage, useFault } from "../parts/fault.tsx";
import { Segments } from "../parts/fields.tsx";
import { Hwatu } from "./hwatu.tsx";
import type { Question } from "./question.ts";

/** In rows of five, so that a month's two cards are one above the other. */
const deck = "1G 2Y 3G 4Y 5Y 1T 2T 3T 4T 5T 6Y 7Y 8G 9Y 10Y 6T 7T 8Y 9T 10T".split(" ");
const kinds: Record<string, readonly [korean: string, latin: string] | undefined> = {
  G: ["광", "gwang"],
  Y: ["열", "yeol"],
  T: ["띠", "tti"],
};
const places = [
  ["held", "My cards"],
  ["shown", "A rival's"],
  ["dead", "Out of play"],
] as const;
type Place = (typeof places)[number][0];
const tags: Record<Place, string> = { held: "mine", shown: "rival", dead: "out" };

export function CardPicker({ question, change }: AreaProps<Question>) {
  const [placing, setPlacing] = useState<Place>("held");
  const fault = useFault("cards");

  const tap = (card: string) => {
    const without = (place: Place) => question[place].filter((other) => other !== card);
    const next = { held: without("held"), shown: without("shown"), dead: without("dead") };
    if (!question[placing].includes(card)) next[placing].push(card);
    // A tap on a full hand replaces its oldest card.
    change({ ...next, held: next.held.slice(-Number(question.cardsDealt)) });
  };
  return (
    <>
      <Segments label="A tap marks" isLabelHidden choices={places} value={placing} onChange={setPlacing} />
      <div class="field">
        <div class="hwatu" role="group" aria-label="Cards">
          {deck.map((card) => {
            const place = places.find(([one]) => question[one].includes(card))?.[0];
            const [month, kind] = [card.slice(0, -1), card.slice(-1)];
            const [korean, latin] = kinds[kind] ?? [];
            return (
              <button
                key={card}
                type="button"
                class={place}
                aria-pressed={place !== undefined}
                onClick={() => tap(card)}
              >
                <Hwatu card={card} />
                <span>
                  <b>{month}</b> <span lang="ko">{korean}</span>
                </span>{" "}
                <small>{place ? tags[place] : latin}</small>
              </button>
            );
          })}
        </div>
        {fault && <FaultMessage fault={fault} />}
      </div>
      <div class="actions">
        <button type="button" onClick={() => change({ held: [], shown: [], dead: [], after: [] })}>
          Clear the cards
        </button>
        {placing === "shown" && <span class="hint">Each card is a different rival's.</span>}
      </div>
    </>
  );
}
