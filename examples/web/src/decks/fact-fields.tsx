import { Checklist, Select, plainChoices } from "../parts/fields.tsx";
import { promptFor } from "../parts/prompts.ts";
import type { Stage } from "./question.ts";

interface Props<Value> {
  cards: readonly string[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
}

export function MemberFields({ group, cards, ...rest }: Props<string> & { group: string }) {
  return (
    <Checklist {...rest} name={`fact ${group}`} label={promptFor(group)} choices={plainChoices(cards)} />
  );
}

/** Cards that were given as an answer. Unticking one takes it back. */
export function GivenCards(props: {
  name: string;
  label: string;
  value: readonly string[];
  onChange: (cards: string[]) => void;
}) {
  return props.value.length > 0 ? <Checklist {...props} choices={plainChoices(props.value)} /> : null;
}

/** A card with no stage yet shows as not answered. */
export function StageFields({ cards, value: stages, onChange }: Props<Stage>) {
  return (
    <fieldset class="field stages">
      <legend>What is each Pokémon?</legend>
      {cards.map((card) => {
        const others = cards.filter((other) => other !== card);
        const answers: [Stage["kind"], from: string, label: string][] = [
          ["basic", "", "Basic"],
          ...others.map((from): (typeof answers)[number] => ["evolves", from, `Evolves from ${from}`]),
          ...others.map((from): (typeof answers)[number] => [
            "skips",
            from,
            `Stage 2 of ${from}, with no Stage 1 here`,
          ]),
          ["alone", "", "Evolves from a card that is not here"],
          ["none", "", "Not a Pokémon"],
        ];
        const stage = stages.find((one) => one.card === card);
        const chosen =
          answers.find(([kind, from]) => kind === stage?.kind && from === stage.from)?.[2] ?? "Choose…";
        const choose = (label: string) => {
          const [kind, from] = answers.find((answer) => answer[2] === label) ?? ["none", ""];
          onChange([...stages.filter((one) => one !== stage), { card, kind, from }]);
        };
        return (
          <Select
            key={card}
            name={`stage ${card}`}
            label={card}
            choices={plainChoices(answers.map((answer) => answer[2]))}
            value={chosen}
            onChange={choose}
          />
        );
      })}
    </fieldset>
  );
}
