// Which of a table's columns and rows matter most.

import type { Cell, Table } from "../engine/protocol.ts";

/** What a reader looks for. On a narrow screen the last of these stays in view. */
const conclusions = [
  "probability",
  "both",
  "estimate",
  "equity",
  "bonus",
  "difference",
  "verdict",
  "worth",
  "play",
  "share",
];

export interface Column {
  name: string;
  index: number;
  isNumeric: boolean;
  isConclusion: boolean;
  /** Its greatest value, if it has bars. */
  peak?: number;
}

const valuesOf = ({ rows }: Table, index: number) => rows.map((row) => row[index]?.value ?? 0);

/** They spell a fraction out. */
const exactColumns = ["ways", "out of"];

/** Those that are not empty. */
export function columnsOf(table: Table, hasFractions: boolean): Column[] {
  const { columns, rows } = table;
  const chances = columns.filter((_name, index) => rows[0]?.[index]?.isChance);
  const withBars = rows.length < 2 ? undefined : chances.length === 1 ? chances[0] : "exactly";
  const conclusion = columns.findLastIndex((name) => conclusions.includes(name));
  return columns
    .map((name, index) => ({
      name,
      index,
      isNumeric: index > 0 && rows.some((row) => row[index]?.value !== undefined),
      isConclusion: index === conclusion && columns.length > 2,
      peak: name === withBars ? valuesOf(table, index).reduce((a, b) => Math.max(a, b), 0) : undefined,
    }))
    .filter(
      ({ name, index }) =>
        rows.some((row) => row[index]?.text) && (hasFractions || !exactColumns.includes(name)),
    );
}

/** In a table of outcomes the row of the median, and in any other the first. */
export function likelyRow(table: Table): number {
  const column = table.rows[0]?.findIndex((cell) => cell.isChance) ?? -1;
  if (column < 0 || !["outcome", "bankroll"].includes(table.columns[0] ?? "")) return 0;
  const chances = valuesOf(table, column);
  const isCumulative = chances.reduce((sum, chance) => sum + chance) > 1.001;
  const isRising = (chances[0] ?? 0) < 0.5;
  let sum = 0;
  const isPastHalf = (chance: number) => (isCumulative ? chance >= 0.5 === isRising : (sum += chance) >= 0.5);
  return Math.max(chances.findIndex(isPastHalf), 0);
}

/** A cell for a spreadsheet: a chance is from 0 to 1, and a whole number keeps every digit. */
export function sheetValue({ text, value }: Cell): string | number | bigint {
  if (value === undefined) return text;
  return /^-?\d+$/.test(text) && !Number.isSafeInteger(value) ? BigInt(text) : (value ?? text);
}
