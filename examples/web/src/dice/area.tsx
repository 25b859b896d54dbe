import { defineArea, type AreaProps } from "../area.ts";
import { asking, useWork } from "../engine/use-work.ts";
import { Editor } from "../parts/editor.tsx";
import { blame, budgetCures, type Cure } from "../parts/fault.tsx";
import { BudgetInput, Input, Segments, Select } from "../parts/fields.tsx";
import { FileEditor } from "../parts/file-editor.tsx";
import { Fold, Panel, RemoveButton, Workspace } from "../parts/layout.tsx";
import { Lead } from "../parts/lead.tsx";
import { Report } from "../parts/report.tsx";
import { CodeEditor } from "./code-editor.tsx";
import { Guide } from "./guide.tsx";
import { commandFor, isVaried, programFile, schema, scores, type Question } from "./question.ts";
import { summarise } from "./summary.ts";

const forms = [
  ["notation", "Notation"],
  ["anydice", "AnyDice program"],
] as const;
const views = [
  ["exactly", "Exactly"],
  ["at-least", "At least"],
  ["at-most", "At most"],
] as const;
const layouts = [
  ["outcomes", "Outcomes"],
  ["transpose", "Side by side"],
  ["summary", "Summary"],
] as const;
const dialects = [
  ["", "Ask me if they differ"],
  ["roll20", "Roll20"],
  ["foundry", "Foundry"],
  ["avrae", "Avrae"],
] as const;

function Rolls({ question: { rolls }, change }: AreaProps<Question>) {
  return (
    <>
      {rolls.map((roll, i) => (
        <div key={i} class="removable">
          <Editor
            name={`roll ${i}`}
            label={`Roll ${i + 1}`}
            isLabelHidden
            isOneLine
            placeholder="2d6 + 3"
            value={roll}
            onChange={(text) => change({ rolls: rolls.with(i, text) })}
          />
          {rolls.length > 1 && (
            <RemoveButton what={`roll ${i + 1}`} onClick={() => change({ rolls: rolls.toSpliced(i, 1) })} />
          )}
        </div>
      ))}
      <div class="actions">
        <button type="button" disabled={rolls.length >= 40} onClick={() => change({ rolls: [...rolls, ""] })}>
          Add a roll
        </button>
      </div>
    </>
  );
}

function View({ question, change }: AreaProps<Question>) {
  const work = useWork(asking(commandFor(question)));
  const isNotation = question.form === "notation";
  const { failure } = work;
  const typed = question.rolls.filter((roll) => roll.trim() !== "");
  const faultyRoll = failure?.excerpt ? failure.excerpt : typed.length === 1 ? typed[0] : undefined;
  const rollField =
    faultyRoll && question.rolls.includes(faultyRoll)
      ? `roll ${question.rolls.indexOf(faultyRoll)}`
      : undefined;
  const fields = [...(isNotation ? ["dialect", "depth"] : [programFile]), "vary", "names", "budget"];
  const cures = {
    budget: budgetCures(question.budget, change),
    dialect: dialects
      .filter(([dialect]) => dialect !== "" && !failure?.message.includes(`On ${dialect} it is not valid`))
      .map(([dialect, site]): Cure => [`As on ${site}`, () => change({ dialect })]),
  };

  const inputs = (
    <Panel title="Your dice">
      <Segments
        label="Written as"
        isLabelHidden
        choices={forms}
        value={question.form}
        onChange={(form) => change({ form })}
      />
      {isNotation ? (
        <Rolls question={question} change={change} />
      ) : (
        <FileEditor
          program="dice"
          Box={CodeEditor}
          name={programFile}
          label="Program"
          placeholder="output 3d6"
          value={question.program}
          onChange={(program) => change({ program })}
        />
      )}
      <Guide isNotation={isNotation} />
      <Input
        name="vary"
        label="Vary a name"
        placeholder="AC=10..20"
        hint="Write the name in place of a number. A second name after a semicolon gives a grid."
        value={question.vary ?? ""}
        onChange={(vary) => change({ vary })}
      />
      {!isVaried(question) && (
        <Segments
          label="Chance of each total"
          choices={views}
          value={question.show}
          onChange={(show) => change({ show })}
        />
      )}
      <Fold title="More options">
        <Segments
          label="Tables"
          choices={layouts}
          value={question.layout ?? "outcomes"}
          onChange={(layout) => change({ layout })}
        />
        <Input
          name="names"
          label="Words for outcomes"
          placeholder="..6=miss;7..9=hit;10..=critical"
          value={question.names ?? ""}
          onChange={(names) => change({ names })}
        />
        {isNotation && (
          <>
            <Select
              name="dialect"
              label="Dialect"
              hint="Sites read some notation differently."
              choices={dialects}
              value={question.dialect}
              onChange={(dialect) => change({ dialect })}
            />
            <Input
              name="depth"
              label="Depth"
              placeholder="No limit"
              hint="The most extra rolls of an exploding die."
              value={question.depth}
              onChange={(depth) => change({ depth })}
            />
          </>
        )}
        <BudgetInput value={question.budget} onChange={(budget) => change({ budget })} />
      </Fold>
    </Panel>
  );
  const prompt =
    work.status === "idle"
      ? `Type ${isNotation ? "a roll, such as 2d6 + 3" : "a program, such as output 3d6"}.`
      : undefined;
  return (
    <Workspace
      fault={blame(failure, fields, isNotation ? rollField : programFile, cures)}
      isRoomy={!isNotation}
      lead={
        <Lead work={work} summary={work.result && summarise(work.result, question.rolls)} prompt={prompt} />
      }
      inputs={inputs}
    >
      <Report work={work} />
    </Workspace>
  );
}

export const dice = defineArea<Question>({
  id: "dice",
  name: "Dice",
  icon: "M12 2.5 20.5 7.3v9.4L12 21.5l-8.5-4.8V7.3ZM12 7.5l4.8 8H7.2ZM12 2.5v5M20.5 16.7l-3.7-1.2M3.5 16.7l3.7-1.2",
  schema,
  examples: [
    { name: "Ability scores", question: scores },
    { name: "Advantage", question: { ...scores, rolls: ["2d20kh + 5 >= 15", "d20 + 5 >= 15"] } },
    {
      name: "Against each armour",
      question: { ...scores, rolls: ["d20 + B >= AC"], vary: "B=0..8; AC=10..20" },
    },
    { name: "AnyDice attack", question: { ...scores, form: "anydice", show: "at-least" } },
  ],
  shared: (question) =>
    question.form === "notation" ? { ...question, program: "" } : { ...question, rolls: [""] },
  View,
});
