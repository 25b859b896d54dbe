// Puts a command's refusal to the user as a question.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { AreaProps } from "../area.ts";
import type { OpenQuestion } from "../engine/protocol.ts";
import { listed } from "../engine/reading.ts";
import { Checklist, Select, plainChoices } from "../parts/fields.tsx";
import { promptOf } from "../parts/prompts.ts";
import { factsIn } from "./card-facts.ts";
import { needsStages } from "./commands.ts";
import { MemberFields, StageFields } from "./fact-fields.tsx";
import { guessMembers, guessStages, rememberMembers, withMembers, withStages } from "./facts.ts";
import { games } from "./game-panel.tsx";
import type { Listing } from "./listing.ts";
import { rememberStages } from "./memory.ts";
import type { Question } from "./question.ts";

type Props = AreaProps<Question> & { listing: Listing; asked: OpenQuestion };

function Done(props: { label?: string; isOff?: boolean; onClick: () => void; children?: ComponentChildren }) {
  return (
    <div class="actions">
      <button type="button" class="primary" disabled={props.isOff} onClick={props.onClick}>
        {props.label ?? "Done"}
      </button>
      {props.children}
    </div>
  );
}

const remembers = (
  <p class="hint">This device remembers your answers. Card data would save such questions.</p>
);

/** Gives an answer from memory at once. If the question says all that already, it was wrong, and is asked again. */
function useRecalled({ question, change }: Props, isSure: boolean, changes: Partial<Question>) {
  const [recalled] = useState(
    isSure && JSON.stringify({ ...question, ...changes }) !== JSON.stringify(question) ? changes : undefined,
  );
  useLayoutEffect(() => recalled && change(recalled, "page"), [recalled, change]);
}

function Members(props: Props) {
  const { question, change, listing } = props;
  const { group, candidates, known } = props.asked;
  const [guess] = useState(() => guessMembers(question, group, candidates));
  const [members, setMembers] = useState(guess.value);
  const changes = withMembers(question, listing, group, [...known, ...members]);
  useRecalled(props, guess.isSure, changes);
  const confirm = () => {
    rememberMembers(question, { group, members, judged: candidates });
    change(changes);
  };
  return (
    <>
      <MemberFields group={group} cards={candidates} value={members} onChange={setMembers} />
      <Done onClick={confirm} />
      {remembers}
    </>
  );
}

function Stages(props: Props) {
  const { change, listing } = props;
  const cards = listing.cards.filter((card) =>
    [...props.asked.candidates, ...props.asked.known].includes(card),
  );
  const [guess] = useState(() => guessStages(props.question, cards));
  const [stages, setStages] = useState(guess.value);
  const changes = withStages(listing, stages);
  useRecalled(props, guess.isSure, changes);
  const unanswered = cards.filter((card) => !stages.some((stage) => stage.card === card));
  const rest = listing.groups.includes("pokemon") ? "basic" : "none";
  const confirm = () => {
    rememberStages(stages);
    change(changes);
  };
  return (
    <>
      <StageFields cards={cards} value={stages} onChange={setStages} />
      <Done isOff={unanswered.length > 0} onClick={confirm}>
        {unanswered.length > 0 && (
          <button
            type="button"
            onClick={() =>
              setStages([...stages, ...unanswered.map((card) => ({ card, kind: rest, from: "" }) as const)])
            }
          >
            {rest === "basic" ? "The rest are Basic" : "The rest are not Pokémon"}
          </button>
        )}
      </Done>
      {remembers}
    </>
  );
}

/** A group with an Ability's name says which cards have it. */
function Abilities(props: Props) {
  const { question, change, listing, asked } = props;
  const [doubts] = useState(() =>
    asked.candidates.map((card, i) => {
      const group = asked.abilities[i] ?? "";
      return { card, group, label: `${card} has ${group}`, ...guessMembers(question, group, [card]) };
    }),
  );
  const [ticked, setTicked] = useState(
    doubts.filter(({ isSure, value }) => !isSure || value.length > 0).map(({ label }) => label),
  );
  const facts = [...new Set(asked.abilities)].map((group) => {
    const cards = doubts.filter((doubt) => doubt.group === group);
    const members = cards.filter(({ label }) => ticked.includes(label));
    return { group, members: members.map(({ card }) => card), judged: cards.map(({ card }) => card) };
  });
  const others = question.facts.filter(({ group }) => !asked.abilities.includes(group));
  const changes = { facts: [...others, ...facts.map((fact) => ({ ...fact, judged: listing.cards }))] };
  useRecalled(
    props,
    doubts.every(({ isSure }) => isSure),
    changes,
  );
  const confirm = () => {
    for (const fact of facts) rememberMembers(question, fact);
    change(changes);
  };
  return (
    <>
      <Checklist
        name="abilities"
        label={promptOf(asked)}
        choices={plainChoices(doubts.map(({ label }) => label))}
        value={ticked}
        onChange={setTicked}
      />
      <Done onClick={confirm} />
      {remembers}
    </>
  );
}

function Blanks({ question, change, asked }: Props) {
  return (
    <>
      <p>
        Nothing says what to do with {listed(asked.candidates)}. Look them up, load card data that has them,
        or play them as blanks, which are in no group and do nothing.
      </p>
      <Done
        label="Play them as blanks"
        onClick={() => change({ blanks: [...(question.blanks ?? []), ...asked.candidates] })}
      />
    </>
  );
}

function Attacks({ asked }: Props) {
  return (
    <p>
      Nothing says what the attacks of {listed(asked.candidates)} cost. Look the cards up or load card data,
      and give each card its set code and number if its printings differ.
    </p>
  );
}

function Game({ change, asked }: Props) {
  return (
    <>
      <p>{promptOf(asked)}</p>
      <div class="actions">
        {games.map(([game, name]) => (
          <button key={game} type="button" onClick={() => change({ game })}>
            {name}
          </button>
        ))}
      </div>
    </>
  );
}

function Commander({ question, change, listing, asked }: Props) {
  // Sites put the commander first or last.
  const factsOf = factsIn(question.cardData);
  const singles = listing.cards.filter(
    (card) => listing.copies.get(card) === 1 && factsOf(card)?.type_line.includes("Legendary") !== false,
  );
  const likely = new Set([...singles.slice(0, 1), ...singles.slice(-1)]);
  const [picked, setPicked] = useState(["", ""]);
  const pick = (i: number, label: string, none: string) => (
    <Select
      name={`commander ${i}`}
      label={label}
      choices={[["", none], ...plainChoices(listing.cards)]}
      value={picked[i] ?? ""}
      onChange={(card) => setPicked(picked.with(i, card))}
    />
  );
  return (
    <>
      <div class="actions suggestions">
        {[...likely].map((card) => (
          <button key={card} type="button" onClick={() => change({ commanders: [card] })}>
            It is {card}
          </button>
        ))}
      </div>
      {pick(0, promptOf(asked), "Choose…")}
      {pick(1, "Its partner", "None")}
      <Done
        isOff={picked[0] === ""}
        onClick={() => change({ commanders: [...new Set(picked.filter(Boolean))] })}
      />
    </>
  );
}

function Size({ change, asked }: Props) {
  return (
    <>
      <p>
        {promptOf(asked)} ({asked.cause}.) Check the cards that were read and mend the list, or go on.
      </p>
      <Done label="The size is right" onClick={() => change({ isAnySize: true })} />
    </>
  );
}

export function Needed({ children, ...props }: Props & { children: ComponentChildren }) {
  const { kind, group } = props.asked;
  const byKind = {
    group: Members,
    line: Blanks,
    cards: Blanks,
    abilities: Abilities,
    attacks: Attacks,
    game: Game,
    commander: Commander,
    size: Size,
  };
  const Fields = kind === "group" && group === "basic" && needsStages(props.question) ? Stages : byKind[kind];
  return (
    <section class="panel needed">
      <h2>About your cards</h2>
      {children}
      <Fields {...props} />
    </section>
  );
}
