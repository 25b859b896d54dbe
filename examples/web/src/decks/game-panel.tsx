import type { AreaProps } from "../area.ts";
import { Editor } from "../parts/editor.tsx";
import { BudgetInput, Segments, Select, Stepper, Switch } from "../parts/fields.tsx";
import { Fold, Panel } from "../parts/layout.tsx";
import { commandersOf, gameOf, isMagic } from "./commands.ts";
import { GivenCards } from "./fact-fields.tsx";
import type { Listing } from "./listing.ts";
import { needsPlay, type Question } from "./question.ts";

export const games = [
  ["pokemon", "Pokémon"],
  ["mtg", "Magic"],
  ["commander", "Commander"],
  ["ygo", "Yu-Gi-Oh"],
  ["other", "Another game"],
] as const;
const moments = [
  ["opening", "Opening hand"],
  ["turn", "A turn"],
] as const;
const orders = [
  ["first", "First"],
  ["second", "Second"],
] as const;

function Turns({ question, change }: AreaProps<Question>) {
  const setPlayed = (isPlayed: boolean) =>
    change({
      isPlayed,
      wants: question.wants.map((want) => (!isPlayed && needsPlay(want) ? { ...want, zone: "hand" } : want)),
    });
  const isOpening = question.turn === 0;
  const setMoment = (moment: (typeof moments)[number][0]) => {
    if (moment === "opening") setPlayed(false);
    change({ turn: moment === "opening" ? 0 : 1 });
  };
  return (
    <>
      <Segments
        label="Moment"
        isLabelHidden
        choices={moments}
        value={isOpening ? "opening" : "turn"}
        onChange={setMoment}
      />
      {!isOpening && (
        <div class="row">
          <Stepper
            name="turn"
            label="Turn"
            least={1}
            most={30}
            value={question.turn}
            onChange={(turn) => change({ turn })}
          />
          <Segments
            label="Going"
            choices={orders}
            value={question.isSecond ? "second" : "first"}
            onChange={(order) => change({ isSecond: order === "second" })}
          />
        </div>
      )}
      {(!isOpening || question.isPlayed) && (
        <Switch
          name="play"
          label="Best play"
          hint="Plays your searches and draws toward the goal. A real deck then gets an estimate."
          value={question.isPlayed}
          onChange={setPlayed}
        />
      )}
    </>
  );
}

export function GamePanel({ listing, ...props }: AreaProps<Question> & { listing: Listing }) {
  const { question, change } = props;
  const game = gameOf(question, listing);
  const listsOwn = gameOf({ ...question, game: "" }, listing);
  return (
    <Panel title="When">
      <Select
        name="game"
        label="Game"
        choices={game === "" ? [["", "Choose…"], ...games] : games}
        value={game}
        onChange={(picked) => change({ game: picked === listsOwn ? "" : picked })}
      />
      <GivenCards
        name="commander"
        label="Commander"
        value={commandersOf(question, listing)}
        onChange={(commanders) => change({ commanders })}
      />
      {question.isAnySize && (
        <Switch
          name="any-size"
          label="Allow the deck's unusual size"
          value
          onChange={(isAnySize) => change({ isAnySize })}
        />
      )}
      {game === "other" ? (
        <Stepper
          name="draw"
          label="Cards drawn"
          value={question.draw}
          onChange={(draw) => change({ draw })}
        />
      ) : (
        <Turns {...props} />
      )}
      <Fold title="More options">
        {isMagic(game) && (
          <Stepper
            name="mulligans"
            label="Most mulligans"
            hint="Taken whenever they help."
            most={4}
            value={question.mulligans}
            onChange={(mulligans) => change({ mulligans })}
          />
        )}
        <Editor
          name="then"
          label="Your own steps and effects"
          placeholder="if Opt { draw 1 }"
          hint="They run after the last draw."
          value={question.steps}
          onChange={(steps) => change({ steps })}
        />
        <Switch
          name="estimate"
          label="Allow an estimate"
          hint="If the exact answer would be slow."
          value={question.mayEstimate}
          onChange={(mayEstimate) => change({ mayEstimate })}
        />
        <BudgetInput value={question.budget} onChange={(budget) => change({ budget })} />
      </Fold>
    </Panel>
  );
}
