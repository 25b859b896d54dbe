import { defineArea, type AreaProps } from "../area.ts";
import { asking, useWork } from "../engine/use-work.ts";
import { blame } from "../parts/fault.tsx";
import { Segments, Select, Stepper, Switch } from "../parts/fields.tsx";
import { Panel, Workspace } from "../parts/layout.tsx";
import { Lead } from "../parts/lead.tsx";
import { Report } from "../parts/report.tsx";
import { CellArt } from "../parts/table.tsx";
import { Betting } from "./betting.tsx";
import { Bonus } from "./bonus.tsx";
import { CardPicker } from "./card-picker.tsx";
import { withKorean } from "./moves.ts";
import { bettingCommand, gabo, oddsCommand, schema, type Question } from "./question.ts";
import { summarise } from "./summary.tsx";

const moveArt = (text: string, column: string) => (column === "action" ? withKorean(text) : text);

const policies = [
  ["plain", "Their best plain hand"],
  ["special-first", "A special hand if they can"],
] as const;

function TableRules({ question, change }: AreaProps<Question>) {
  return (
    <Panel title="The table">
      <div class="row">
        <Stepper
          name="players"
          label="Seats"
          least={2}
          most={10}
          value={question.players}
          onChange={(players) => change({ players })}
        />
        <Segments
          label="Cards dealt"
          choices={[
            ["2", "Two"],
            ["3", "Three"],
          ]}
          value={question.cardsDealt}
          onChange={(cardsDealt) => change({ cardsDealt, held: question.held.slice(0, Number(cardsDealt)) })}
        />
      </div>
      <Switch
        name="rules"
        label="Special hands"
        hint="Amhaeng-eosa, ttaengjabi, gusa and mung-gusa."
        value={question.hasSpecials}
        onChange={(hasSpecials) => change({ hasSpecials })}
      />
      {question.cardsDealt === "3" && question.hasSpecials && (
        <Select
          name="play"
          label="Of three cards, all seats play"
          choices={policies}
          value={question.play}
          onChange={(play) => change({ play })}
        />
      )}
      <Bonus question={question} change={change} />
    </Panel>
  );
}

function View(props: AreaProps<Question>) {
  const { question } = props;
  const odds = useWork(asking(oddsCommand(question)));
  const betting = useWork(asking(bettingCommand(question)));
  const isFacingMove = question.after.length > 0 && betting.status !== "idle";
  const work = isFacingMove && odds.result ? betting : odds;
  const summary =
    odds.result && work.result && summarise(odds.result, question, isFacingMove ? betting.result : undefined);
  const fault = odds.failure
    ? blame(odds.failure, ["players", "bonus"], "cards")
    : work.failure && { ...work.failure, field: "betting" };
  return (
    <Workspace
      fault={fault}
      lead={<Lead work={work} summary={summary} />}
      inputs={
        <>
          <Panel title="Tap the cards">
            <CardPicker {...props} />
          </Panel>
          <TableRules {...props} />
        </>
      }
    >
      <Betting {...props} work={betting} />
      <Report work={odds} />
      <CellArt.Provider value={moveArt}>
        <Report work={betting} />
      </CellArt.Provider>
    </Workspace>
  );
}

export const sutda = defineArea<Question>({
  id: "sutda",
  name: "Sutda",
  icon: "M7 2.5h10a1.5 1.5 0 0 1 1.5 1.5v16a1.5 1.5 0 0 1-1.5 1.5H7A1.5 1.5 0 0 1 5.5 20V4A1.5 1.5 0 0 1 7 2.5ZM12 6a2.8 2.8 0 1 0 .01 0ZM5.5 17q6.5-5 13 0",
  schema,
  examples: [
    { name: "Gabo, heads up", question: gabo },
    { name: "Facing a bet", question: { ...gabo, held: ["3T", "4T"], after: ["half"] } },
    { name: "Gusa", question: { ...gabo, held: ["4T", "9T"], players: 3, hasSpecials: true } },
    { name: "Every hand", question: { ...gabo, held: [], players: 4, hasSpecials: true } },
  ],
  View,
});
