import { useState } from "preact/hooks";
import { defineArea, type AreaProps } from "../area.ts";
import { asking, useLatest, useWork } from "../engine/use-work.ts";
import { blame, budgetCures } from "../parts/fault.tsx";
import { BudgetInput, Input, Segments, type FieldProps } from "../parts/fields.tsx";
import { FileEditor } from "../parts/file-editor.tsx";
import { Fold, Panel, Workspace } from "../parts/layout.tsx";
import { Lead } from "../parts/lead.tsx";
import { Report } from "../parts/report.tsx";
import { CellArt } from "../parts/table.tsx";
import { handArt } from "./hands.tsx";
import { commandFor, houseEdge, logFile, schema, type Question } from "./question.ts";
import { RuleEditor } from "./rule-editor.tsx";
import { summarise } from "./summary.tsx";

const views = [
  ["edge", "Edge"],
  ["hands", "Hands"],
  ["bankroll", "Bankroll"],
  ["cheat", "Cheat?"],
] as const;
const kindsOfDice = [
  ["fair", "Fair"],
  ["456", "Only 4, 5, 6"],
  ["weighted", "Weighted"],
] as const;

function DicePicker(props: FieldProps<string>) {
  // Typing weights may pass through the name of a kind.
  const [typed, setTyped] = useState<string>();
  const kind =
    (props.value === "fair" || props.value === "456") && props.value !== typed ? props.value : "weighted";
  const pick = (picked: string) => {
    setTyped(undefined);
    props.onChange(picked === "weighted" ? "1,1,1,1,1,2" : picked);
  };
  const type = (weights: string) => {
    setTyped(weights);
    props.onChange(weights);
  };
  return (
    <>
      <Segments label={props.label} choices={kindsOfDice} value={kind} onChange={pick} />
      {kind === "weighted" && (
        <Input
          {...props}
          label={`${props.label}: weights`}
          isLabelHidden
          hint="A weight for each face, from 1 to 6."
          onChange={type}
        />
      )}
    </>
  );
}

function LogInputs({ question, change }: AreaProps<Question>) {
  return (
    <>
      <FileEditor
        program="chinchirorin"
        name={logFile}
        label="Log of throws"
        hint="Paste or drop a table with the columns player and dice."
        placeholder={"player,dice\nAki,4-5-6"}
        value={question.log}
        onChange={(log) => change({ log })}
      />
      <div class="row">
        <Input
          name="cheat-rate"
          label="Cheat rate"
          placeholder="1/10"
          hint="Of throws, with 456 dice."
          value={question.cheatRate}
          onChange={(cheatRate) => change({ cheatRate })}
        />
        <Input
          name="alpha"
          label="Alpha"
          placeholder="1%"
          hint="Risk of a false charge."
          value={question.alpha}
          onChange={(alpha) => change({ alpha })}
        />
      </div>
      <Input
        name="by"
        label="Split by a column"
        placeholder="such as stake"
        value={question.by}
        onChange={(by) => change({ by })}
      />
    </>
  );
}

function BankrollInputs({ question, change }: AreaProps<Question>) {
  return (
    <div class="row">
      <Input
        name="bankroll"
        label="Start with"
        hint="stakes"
        value={question.bankroll}
        onChange={(bankroll) => change({ bankroll })}
      />
      <Input
        name="goal"
        label="Stop at"
        hint="stakes"
        value={question.goal}
        onChange={(goal) => change({ goal })}
      />
      <Input
        name="rounds"
        label="Look after"
        hint="rounds"
        placeholder="the end"
        value={question.rounds}
        onChange={(rounds) => change({ rounds })}
      />
    </div>
  );
}

function View(props: AreaProps<Question>) {
  const { question, change } = props;
  const { view } = question;
  const presetWork = useWork(
    asking({ program: "chinchirorin", command: "rules", given: [["--rules", question.rules]] }, false),
  );
  const preset = useLatest(presetWork.result)?.assumptions.filter(([name]) => name !== "rules") ?? [];
  const isForPot = [...preset, ...question.changes].findLast(([name]) => name === "game")?.[1] === "pot";
  const asked = useWork(asking(presetWork.result && commandFor(question, isForPot)));
  const work = presetWork.result ? asked : presetWork;

  const ruleFields = [
    "rules",
    "dice",
    "banker-dice",
    "bankroll",
    "goal",
    "rounds",
    ...preset.map(([name]) => name),
  ];
  const fields = ["budget", ...(view === "cheat" ? [logFile, "cheat-rate", "alpha", "by"] : ruleFields)];
  const inputs = (
    <Panel title="Your question">
      <Segments
        label="What to work out"
        isLabelHidden
        choices={views}
        value={view}
        onChange={(view) => change({ view })}
      />
      {view === "bankroll" && <BankrollInputs {...props} />}
      {view === "cheat" ? (
        <LogInputs {...props} />
      ) : (
        <>
          <DicePicker
            name="dice"
            label="Your dice"
            value={question.dice}
            onChange={(dice) => change({ dice })}
          />
          {view !== "hands" && (
            <DicePicker
              name="banker-dice"
              label={isForPot ? "The other player's dice" : "The banker's dice"}
              value={question.otherDice}
              onChange={(otherDice) => change({ otherDice })}
            />
          )}
          <RuleEditor {...props} preset={preset} />
        </>
      )}
      <Fold title="More options">
        <BudgetInput value={question.budget} onChange={(budget) => change({ budget })} />
      </Fold>
    </Panel>
  );
  const prompt = work.status === "idle" ? "Paste or drop a log of throws." : undefined;
  return (
    <Workspace
      fault={blame(work.failure, fields, isForPot && view === "bankroll" ? "rules" : undefined, {
        budget: budgetCures(question.budget, change),
      })}
      lead={<Lead work={work} summary={asked.result && summarise(asked.result)} prompt={prompt} />}
      inputs={inputs}
    >
      <CellArt.Provider value={handArt}>
        <Report work={asked} />
      </CellArt.Provider>
    </Workspace>
  );
}

export const chinchirorin = defineArea<Question>({
  id: "chinchirorin",
  name: "Chinchirorin",
  icon: "M2.5 12h19a9.5 7.5 0 0 1-6 7v2h-7v-2a9.5 7.5 0 0 1-6-7ZM8.5 4.3l5.8-1.6 1.6 5.8-5.8 1.6ZM12.2 6.4h.01",
  schema,
  examples: [
    { name: "House edge", question: houseEdge },
    {
      name: "Kaiji's foreman",
      question: { ...houseEdge, rules: "kaiji", otherDice: "456" },
    },
    { name: "Every hand", question: { ...houseEdge, view: "hands" } },
    { name: "Catch a cheat", question: { ...houseEdge, view: "cheat" } },
  ],
  shared: (question) => (question.view === "cheat" ? question : { ...question, log: "", by: "" }),
  View,
});
