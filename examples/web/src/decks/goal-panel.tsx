import type { AreaProps } from "../area.ts";
import { Editor } from "../parts/editor.tsx";
import { FaultMessage, useFault } from "../parts/fault.tsx";
import { Field, Segments, Select, Stepper, Switch } from "../parts/fields.tsx";
import { Panel, RemoveButton } from "../parts/layout.tsx";
import { askedIn, gameOf, groupNames, isComparing, isMagic, wantsInForce } from "./commands.ts";
import type { Listing } from "./listing.ts";
import { commanderGroup, needsPlay, spell, withBestPlay, type Question, type Want } from "./question.ts";
import { relationWords, zoneWords } from "./summary.ts";

type Props = AreaProps<Question> & { listing: Listing };

const forms = [
  ["picked", "Pick cards"],
  ["typed", "Type it"],
] as const;
const joins = [
  ["and", "All of these"],
  ["or", "Any of these"],
] as const;

function WantRow({ question, change, listing, want, index }: Props & { want: Want; index: number }) {
  const game = gameOf(question, listing);
  const sections = { Cards: listing.cards, Groups: groupNames(question, listing) };
  const isKnown = Object.values(sections).some((names) => names.includes(want.card));
  const isOffered = (zone: Want["zone"]) => {
    if (zone === "prizes" || zone === "attack") return game === "pokemon";
    if (zone === "cast") return isMagic(game);
    return want.card !== commanderGroup && (game !== "other" || !needsPlay({ ...want, zone }));
  };
  const zones = zoneWords.filter(([zone]) => zone === want.zone || isOffered(zone));
  const edit = (changes: Partial<Want>) => {
    const edited: Want = { ...want, ...changes, ...(changes.card === commanderGroup && { zone: "cast" }) };
    const played = needsPlay(edited) && withBestPlay(question);
    change({ wants: question.wants.with(index, edited), ...played });
  };
  const label = `Card ${index + 1}`;
  const common = { name: label, isLabelHidden: true };
  return (
    <div class="want">
      <div class="removable">
        <Field {...common} label={label}>
          {(attributes) => (
            <select
              {...attributes}
              value={isKnown ? want.card : ""}
              onChange={(event) => edit({ card: event.currentTarget.value })}
            >
              {!isKnown && <option value="">Choose a card…</option>}
              {Object.entries(sections).map(([section, names]) => (
                <optgroup key={section} label={section}>
                  {names.map((name) => (
                    <option key={name} value={name}>
                      {name}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          )}
        </Field>
        <RemoveButton
          what={label.toLowerCase()}
          onClick={() => change({ wants: question.wants.toSpliced(index, 1) })}
        />
      </div>
      <div class="row">
        {want.zone !== "attack" && want.zone !== "cast" && (
          <>
            <Select
              {...common}
              label={`${label}: compared`}
              choices={relationWords}
              value={want.relation}
              onChange={(relation) => edit({ relation })}
            />
            <Stepper
              {...common}
              label={`${label}: copies`}
              value={want.copies}
              onChange={(copies) => edit({ copies })}
            />
          </>
        )}
        <Select
          {...common}
          label={`${label}: where`}
          choices={zones}
          value={want.zone}
          onChange={(zone) => edit({ zone })}
        />
      </div>
    </div>
  );
}

function Picker(props: Props) {
  const { question, change } = props;
  const fault = useFault("question");
  const add = () =>
    change({ wants: [...question.wants, { card: "", relation: ">=", copies: 1, zone: "hand" }] });
  return (
    <div class="field stack">
      {question.wants.map((want, index) => (
        <WantRow key={index} {...props} want={want} index={index} />
      ))}
      {fault && <FaultMessage fault={fault} />}
      <div class="actions">
        <button type="button" onClick={add}>
          Add a card
        </button>
        {question.wants.length > 1 && (
          <Select
            name="join"
            label="I need"
            isLabelHidden
            choices={joins}
            value={question.join}
            onChange={(join) => change({ join })}
          />
        )}
      </div>
    </div>
  );
}

export function GoalPanel(props: Props) {
  const { question, change, listing } = props;
  const switchTo = (form: Question["form"]) =>
    change({ form, typed: question.typed || spell(wantsInForce(question, listing), question.join) });
  return (
    <Panel title="What you want">
      <Segments label="How to ask" isLabelHidden choices={forms} value={question.form} onChange={switchTo} />
      {question.form === "picked" ? (
        <Picker {...props} />
      ) : (
        <>
          <Editor
            name="question"
            label="Question"
            isLabelHidden
            isOneLine
            value={question.typed}
            onChange={(typed) => change({ typed })}
          />
          <p class="hint">
            Such as <code>land = 2..4</code>, <code>Iono or (Arven and not Switch)</code>,{" "}
            <code>Dreepy can attack with Bite</code>, <code>can pay "2GG"</code> or{" "}
            <code>count "Rare Candy" in prizes</code>. Put a name with spaces in quotes.
          </p>
        </>
      )}
      {askedIn(question, listing) !== "" && !isComparing(question) && (
        <Switch
          name="swaps"
          label="Which card should I cut?"
          hint="Tries one copy more and one fewer of each."
          value={question.showsSwaps ?? false}
          onChange={(showsSwaps) => change({ showsSwaps })}
        />
      )}
    </Panel>
  );
}
