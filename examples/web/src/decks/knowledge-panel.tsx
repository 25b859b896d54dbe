// What the page knows about the cards: card data, the user's answers, and their own groups.

import type { AreaProps } from "../area.ts";
import { FaultMessage, useFault } from "../parts/fault.tsx";
import { Checklist, Input, plainChoices } from "../parts/fields.tsx";
import { DropZone, FileButton } from "../parts/file-picker.tsx";
import { Fold, Panel, RemoveButton } from "../parts/layout.tsx";
import { GivenCards, MemberFields, StageFields } from "./fact-fields.tsx";
import { withStages } from "./facts.ts";
import type { Listing } from "./listing.ts";
import { forgetFacts, rememberFact, rememberStages } from "./memory.ts";
import { cardDataFile, type Question } from "./question.ts";
import type { CardFiles } from "./use-card-files.ts";

type Props = AreaProps<Question> & { listing: Listing };

function CardData({ question, files }: { question: Question; files: CardFiles }) {
  const fault = useFault(cardDataFile) ?? files.failure;
  const items = question.cardData === "" ? 0 : question.cardData.split("\n").length;
  return (
    <DropZone onFiles={files.add} kind="cards">
      <p class="hint">
        For use offline, download your game's public card files, and load them here once: pokemon-tcg-data for
        Pokémon, Scryfall's bulk data for Magic, or YGOPRODeck's cardinfo for Yu-Gi-Oh. They stay on this
        device.
      </p>
      <div class="actions">
        <FileButton takes="many" onFiles={files.add}>
          Load files
        </FileButton>
        <FileButton takes="folder" onFiles={files.add}>
          Load a folder
        </FileButton>
        {(files.sources.length > 0 || items > 0) && (
          <button type="button" onClick={files.clear}>
            Unload
          </button>
        )}
      </div>
      <p role="status">
        {files.sources.length > 0 &&
          `${files.isReading ? "Reading" : "Loaded"}: ${files.sources.join(", ")}. `}
        {!files.isReading &&
          (files.sources.length > 0 || items > 0) &&
          `Printings that match the list: ${items}.`}
      </p>
      {fault && <FaultMessage fault={fault} />}
    </DropZone>
  );
}

function Groups({ question: { groups }, change, listing }: Props) {
  const fault = useFault("group");
  return (
    <>
      <p class="hint">A group, such as “starter” or “removal”, counts as one card in a question.</p>
      {groups.map((group, i) => (
        <div key={i} class="stack">
          <div class="removable">
            <Input
              name={`group ${i}`}
              label={`Name of group ${i + 1}`}
              isLabelHidden
              placeholder="Its name"
              value={group.name}
              onChange={(name) => change({ groups: groups.with(i, { ...group, name }) })}
            />
            <RemoveButton
              what={`group ${i + 1}`}
              onClick={() => change({ groups: groups.toSpliced(i, 1) })}
            />
          </div>
          <Checklist
            name={`members ${i}`}
            label={`Cards of group ${i + 1}`}
            isLabelHidden
            choices={plainChoices(listing.cards)}
            value={group.members}
            onChange={(members) => change({ groups: groups.with(i, { ...group, members }) })}
          />
        </div>
      ))}
      {fault && <FaultMessage fault={fault} />}
      <div class="actions">
        <button type="button" onClick={() => change({ groups: [...groups, { name: "", members: [] }] })}>
          Add a group
        </button>
      </div>
    </>
  );
}

function Answers({ question, change, listing }: Props) {
  const fault = useFault("line");
  const stages = question.stages.filter(({ card }) => listing.cards.includes(card));
  const pokemon = stages.filter(({ kind }) => kind !== "none").map(({ card }) => card);
  const forget = () => {
    forgetFacts();
    change({ facts: [], stages: [], blanks: [] });
  };
  return (
    <>
      {pokemon.length > 0 && (
        <StageFields
          cards={pokemon}
          value={stages}
          onChange={(edited) => {
            rememberStages(edited);
            change(stages.length === listing.cards.length ? withStages(listing, edited) : { stages: edited });
          }}
        />
      )}
      {fault && <FaultMessage fault={fault} />}
      {question.facts.map((fact, i) => (
        <MemberFields
          key={fact.group}
          group={fact.group}
          cards={listing.cards.filter((card) => fact.judged.includes(card))}
          value={fact.members}
          onChange={(members) => {
            rememberFact({ ...fact, members });
            change({ facts: question.facts.with(i, { ...fact, members }) });
          }}
        />
      ))}
      <GivenCards
        name="blank"
        label="Which are played as blanks?"
        value={question.blanks ?? []}
        onChange={(blanks) => change({ blanks })}
      />
      <div class="actions">
        <button type="button" onClick={forget}>
          Forget all my answers
        </button>
      </div>
    </>
  );
}

export function KnowledgePanel({ files, ...props }: Props & { files: CardFiles }) {
  const { question } = props;
  return (
    <Panel title="What the cards are">
      <Fold title={question.cardData === "" ? "Card data" : "Card data (in use)"}>
        <CardData question={question} files={files} />
      </Fold>
      <Fold title={question.groups.length === 0 ? "Your groups" : `Your groups (${question.groups.length})`}>
        <Groups {...props} />
      </Fold>
      {question.facts.length + question.stages.length + (question.blanks?.length ?? 0) > 0 && (
        <Fold title="Your answers about cards">
          <Answers {...props} />
        </Fold>
      )}
    </Panel>
  );
}
