import { createContext, type ComponentChildren } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell, Table } from "../engine/protocol.ts";
import { columnsOf, likelyRow, type Column } from "./table-shape.ts";

/** How an area shows a cell of words, such as a hand with its dice. */
export const CellArt = createContext<(text: string, column: string) => ComponentChildren>((text) => text);

const rowsAtFirst = 80;
const mostRowsUnscrolled = 16;
const longestInLine = 28;

function Fraction({ fraction }: { fraction: string }) {
  const [isOpen, setIsOpen] = useState(false);
  if (fraction.length <= longestInLine) return <small>{fraction.replace("/", "/\u200B")}</small>;
  return (
    <small class="long">
      <button type="button" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
        long fraction
      </button>
      {isOpen && fraction}
    </small>
  );
}

const classOf = ({ isNumeric, isConclusion }: Column) =>
  [isNumeric && "number", isConclusion && "conclusion"].filter(Boolean).join(" ") || undefined;

function Figure({ cell, column, hasFractions }: { cell: Cell; column: Column; hasFractions: boolean }) {
  return (
    <td class={classOf(column)}>
      <div>
        {!!column.peak && cell.isChance && (
          <span class="bar" style={{ "--share": (cell.value ?? 0) / column.peak }} />
        )}
        <span>
          {cell.isEstimate && "≈"}
          {cell.text}
          {hasFractions && cell.decimal && <small>~{cell.decimal}</small>}
          {hasFractions && cell.fraction && <Fraction fraction={cell.fraction} />}
        </span>
      </div>
    </td>
  );
}

function Row(props: { cells: Cell[]; columns: Column[]; isContinued: boolean; hasFractions: boolean }) {
  const art = useContext(CellArt);
  return (
    <tr class={props.isContinued ? "continued" : undefined}>
      {props.columns.map((column) => {
        const { name, index } = column;
        const cell = props.cells[index] ?? { text: "" };
        if (column.isNumeric)
          return <Figure key={index} cell={cell} column={column} hasFractions={props.hasFractions} />;
        if (index === 0 && cell.text !== "")
          return (
            <th key={index} scope="row">
              {art(cell.text, name)}
            </th>
          );
        return (
          <td key={index} class={classOf(column)} lang={name === "korean" ? "ko" : undefined}>
            {name === "moves" ? cell.text.replaceAll("; ", "\n") : art(cell.text, name)}
          </td>
        );
      })}
    </tr>
  );
}

export function DataTable({
  table,
  onDownload,
}: {
  table: Table;
  onDownload: (withFractions: boolean) => Promise<void>;
}) {
  const [mostRows, setMostRows] = useState(rowsAtFirst);
  const [hasFractions, setHasFractions] = useState(false);
  const [isSaving, setIsSaving] = useState(false);
  const [columns, likely] = useMemo(
    () => [columnsOf(table, hasFractions), likelyRow(table)] as const,
    [table, hasFractions],
  );
  const first = Math.max(Math.min(likely - mostRows / 2, table.rows.length - mostRows), 0);
  const rows = table.rows.slice(first, first + mostRows);

  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = scroller.current;
    const row = box?.querySelector("tbody")?.rows[likely - first];
    if (box && row) box.scrollTop = row.offsetTop - box.clientHeight / 2;
  }, [table, likely, first, hasFractions]);

  const isNarrow =
    columns.length <= 2 || (columns.length === 3 && rows.flat().every(({ text }) => text.length < 20));
  const isLong = rows.length > mostRowsUnscrolled;
  const save = async () => {
    setIsSaving(true);
    await onDownload(hasFractions);
    setIsSaving(false);
  };
  return (
    <section class={isNarrow ? "panel narrow" : "panel"}>
      <header>
        <h2>{table.title}</h2>
        <div class="actions">
          {rows.some((row) => row.some((cell) => cell.fraction ?? cell.decimal)) && (
            <button
              type="button"
              aria-label={`Fractions of ${table.title}`}
              aria-pressed={hasFractions}
              onClick={() => setHasFractions(!hasFractions)}
            >
              Fractions
            </button>
          )}
          <button
            type="button"
            aria-label={`CSV of ${table.title}`}
            aria-busy={isSaving}
            onClick={() => void save()}
          >
            {isSaving ? "Saving…" : "CSV"}
          </button>
        </div>
      </header>
      <div
        ref={scroller}
        class={isLong ? "scroller long-table" : "scroller"}
        tabIndex={0}
        role="group"
        aria-label={table.title}
      >
        <table class={`table-${table.id}`}>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column.index} scope="col" class={classOf(column)}>
                  {column.name.replaceAll("_", " ")}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, i) => (
              <Row
                key={i}
                cells={cells}
                columns={columns}
                isContinued={cells[0]?.text === rows[i - 1]?.[0]?.text}
                hasFractions={hasFractions}
              />
            ))}
          </tbody>
        </table>
      </div>
      {isLong && rows.length === table.rowCount && (
        <p class="hint">{rows.length} rows. Scroll the table for more.</p>
      )}
      {rows.length < table.rowCount && (
        <div class="actions">
          {rows.length < table.rows.length && (
            <button type="button" onClick={() => setMostRows(8 * mostRows)}>
              Show more
            </button>
          )}
          <span class="hint">
            {rows.length.toLocaleString("en")} of {table.rowCount.toLocaleString("en")} rows. The CSV has them
            all.
          </span>
        </div>
      )}
    </section>
  );
}
