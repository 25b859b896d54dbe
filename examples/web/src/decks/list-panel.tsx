import type { ComponentChildren } from "preact";
import type { AreaProps } from "../area.ts";
import type { Answer } from "../engine/protocol.ts";
import { assumed, cellAt, columnOf, tableOf } from "../engine/reading.ts";
import { useLatest, type Work } from "../engine/use-work.ts";
import { Stepper } from "../parts/fields.tsx";
import { FileEditor } from "../parts/file-editor.tsx";
import { Fold, Panel, Warnings } from "../parts/layout.tsx";
import { afterEdit } from "./list-edits.ts";
import { listFiles, type Question } from "./question.ts";

type Counts = Question["counts"];

/** With `onChange`, each count can be changed. */
function CardsRead({
  read,
  counts = [],
  onChange,
}: {
  read: Answer;
  counts?: Counts;
  onChange?: (counts: Counts) => void;
}) {
  const [cards, leftOut] = [tableOf(read, "cards"), tableOf(read, "left_out")];
  return (
    <>
      <ul class="cards-read">
        {columnOf(cards, "card").map(({ text: card }, row) => {
          const listed = cellAt(cards, row, "copies").value ?? 0;
          const copies = counts.find(([name]) => name === card)?.[1] ?? listed;
          const others = counts.filter(([name]) => name !== card);
          const set = (wanted: number) =>
            onChange?.(wanted === listed ? others : [...others, [card, wanted]]);
          return (
            <li key={card} class={copies === listed ? undefined : "changed"}>
              {onChange ? (
                <Stepper name={`copies ${card}`} label={card} value={copies} onChange={set} />
              ) : (
                `${listed} ${card}`
              )}
            </li>
          );
        })}
      </ul>
      {leftOut && leftOut.rows.length > 0 && (
        <p class="hint">
          Left out:{" "}
          {leftOut.rows
            .map(
              ([card, copies, section]) =>
                `${copies?.text ?? ""} ${card?.text ?? ""} (${section?.text ?? ""})`,
            )
            .join(", ")}
          .
        </p>
      )}
      {onChange && counts.length > 0 && (
        <div class="actions">
          <button type="button" onClick={() => onChange([])}>
            Back to the list's counts
          </button>
        </div>
      )}
    </>
  );
}

function WhatWasRead({
  work,
  ...editing
}: {
  work: Work;
  counts?: Counts;
  onChange?: (counts: Counts) => void;
}) {
  const read = useLatest(work.result);
  if (!read || work.status === "idle" || work.status === "failed") return null;
  const size = Number(assumed(read, "size"));
  const added = editing.counts?.map(
    ([card, copies]) => copies - (cellAt(tableOf(read, "cards"), card).value ?? copies),
  );
  const changed = added?.length
    ? `, ${added.reduce((sum, more) => sum + more, size)} with your changes`
    : editing.onChange
      ? ": change a count"
      : "";
  return (
    <div class={work.result ? "stack" : "stack stale"}>
      <Warnings warnings={read.warnings} />
      <Fold title={`${size} cards read${changed}`}>
        <CardsRead read={read} {...editing} />
      </Fold>
    </div>
  );
}

export function ListPanel(
  props: AreaProps<Question> & {
    reads: readonly [Work, Work];
    onEdit: () => void;
    children: ComponentChildren;
  },
) {
  const { question, change, reads } = props;
  const { secondList } = question;
  const edit = (field: "list" | "secondList", text: string) => {
    change(afterEdit(question, field, text));
    props.onEdit();
  };
  return (
    <Panel title="Your list">
      <FileEditor
        program="deck"
        name={listFiles[0]}
        label="Deck list"
        isLabelHidden
        placeholder="Paste or drop a list from TCG Live, Arena, Moxfield, a .ydk file…"
        value={question.list}
        onChange={(list) => edit("list", list)}
      />
      {props.children}
      <WhatWasRead work={reads[0]} counts={question.counts} onChange={(counts) => change({ counts })} />
      {secondList !== null && (
        <>
          <FileEditor
            program="deck"
            name={listFiles[1]}
            label="Second list"
            value={secondList}
            onChange={(secondList) => edit("secondList", secondList)}
          />
          <WhatWasRead work={reads[1]} />
        </>
      )}
      <div class="actions">
        <button
          type="button"
          onClick={() => change({ secondList: secondList === null ? question.list : null })}
        >
          {secondList === null ? "Compare with a second list" : "Stop comparing"}
        </button>
      </div>
    </Panel>
  );
}
