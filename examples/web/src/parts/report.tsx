// All of an answer but its sentence.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { commandLine } from "../engine/command-line.ts";
import { send } from "../engine/pool.ts";
import type { Answer, Ask, Table } from "../engine/protocol.ts";
import { useLatest, type Work } from "../engine/use-work.ts";
import { ChartPanel } from "./chart.tsx";
import { CopyButton } from "./copy-button.tsx";
import { download, fileName } from "./download.ts";
import { HeatMap } from "./heat-map.tsx";
import { Fold, Warnings } from "./layout.tsx";
import { DataTable } from "./table.tsx";

interface Props {
  work: Work;
  /** A warning that is shown beside its field needs no repeating. */
  warned?: readonly string[];
  /** For a second answer, which only adds a chart and tables to the first. */
  isBrief?: boolean;
  needsChart?: (answer: Answer) => boolean;
  /** Shown between the warnings and the rest. */
  children?: ComponentChildren;
}

/** With more, such as one for each of many outputs, only the first few are shown until asked. */
const mostTables = 12;

function CommandLine({ message }: { message: Ask }) {
  const { text, needs } = commandLine(message);
  return (
    <Fold title="Ask the same on the command line">
      <pre tabIndex={0} role="group" aria-label="Command line">
        {text}
      </pre>
      <div class="actions">
        <CopyButton label="Copy command" text={() => text} />
        {needs.map((path) => (
          <button key={path} type="button" onClick={() => download(path, message.files?.[path] ?? "")}>
            Save {path}
          </button>
        ))}
      </div>
    </Fold>
  );
}

function Assumptions({ answer, message }: { answer: Answer; message: Ask }) {
  return (
    <section class="panel assumptions">
      <h2>Notes</h2>
      {answer.notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {answer.assumptions.length > 0 && (
        <Fold title="Assumptions">
          <dl>
            {answer.assumptions.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        </Fold>
      )}
      <CommandLine message={message} />
    </section>
  );
}

/** While there is no current answer, the last one holds its place, faded and out of reach. */
export function Report({ work, warned = [], isBrief, needsChart = () => true, children }: Props) {
  const shown = useLatest(work.result && work.message && { answer: work.result, message: work.message });
  const [saveProblem, setSaveProblem] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);
  if (!shown || work.status === "idle") return null;
  const { answer, message } = shown;
  const tables = showsAll || answer.tables.length <= mostTables ? answer.tables : answer.tables.slice(0, 3);

  const save = async (table: Table, withFractions: boolean) => {
    const isWhole = table.rows.length === table.rowCount;
    const whole = isWhole ? { result: answer } : await send({ ...message, wantsAllRows: true });
    const saved = whole.result?.tables[answer.tables.indexOf(table)];
    setSaveProblem(whole.failure?.message);
    if (saved) download(fileName(table.title, "csv"), (await import("./csv.ts")).csvOf(saved, withFractions));
  };
  return (
    <div class={work.result ? "report" : "report stale"} inert={!work.result}>
      {!isBrief && <Warnings warnings={answer.warnings.filter((warning) => !warned.includes(warning))} />}
      {saveProblem && (
        <p class="notice error" role="alert">
          The table was not saved: {saveProblem}
        </p>
      )}
      {children}
      {message.wantsChart &&
        answer.chart &&
        needsChart(answer) &&
        (answer.chart.kind === "heat" ? (
          <HeatMap chart={answer.chart} />
        ) : (
          <ChartPanel chart={answer.chart} />
        ))}
      {tables.map(
        (table, i) =>
          table.rowCount > 0 && (
            <DataTable
              key={`${i} ${table.id}`}
              table={table}
              onDownload={(withFractions) => save(table, withFractions)}
            />
          ),
      )}
      {tables !== answer.tables && (
        <button type="button" onClick={() => setShowsAll(true)}>
          Show {answer.tables.length - tables.length} more tables
        </button>
      )}
      {!isBrief && <Assumptions answer={answer} message={message} />}
    </div>
  );
}
