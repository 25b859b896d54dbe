import Papa from "papaparse";
import type { Table } from "../engine/protocol.ts";
import { columnsOf, sheetValue } from "./table-shape.ts";

/** With the table's own rows and columns, and perhaps the fractions after them. */
export function csvOf(table: Table, withFractions: boolean): string {
  const columns = columnsOf(table, withFractions);
  const exact = columns.filter(
    ({ index }) => withFractions && table.rows.some((row) => row[index]?.fraction),
  );
  const heading = [...columns.map(({ name }) => name), ...exact.map(({ name }) => `${name} as a fraction`)];
  const rows = table.rows.map((row) => [
    ...columns.map(({ index }) => sheetValue(row[index] ?? { text: "" })),
    ...exact.map(({ index }) => row[index]?.fraction ?? ""),
  ]);
  // Without the byte-order mark, Excel takes UTF-8 for a code page.
  return `\uFEFF${Papa.unparse([heading, ...rows], { escapeFormulae: true })}\r\n`;
}
