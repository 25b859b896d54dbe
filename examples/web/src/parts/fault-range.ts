import type { Failure } from "../engine/protocol.ts";

export type Range = readonly [from: number, to: number];

/** The word at fault, which is empty at the end of a line. Without a column, it is the whole line. */
export function faultRange(text: string, { line = 0, column = 0 }: Partial<Failure> = {}): Range | undefined {
  const lines = text.split("\n");
  const row = Math.max(line, 1) - 1;
  const faulty = lines[row];
  if ((line === 0 && column === 0) || faulty === undefined) return undefined;
  const inLine = Array.from(faulty)
    .slice(0, Math.max(column, 1) - 1)
    .join("");
  const from = [...lines.slice(0, row), inLine].join("\n").length;
  const rest = faulty.slice(inLine.length);
  return [from, from + (column === 0 ? rest : (/^(\p{L}+|\d+|.)/u.exec(rest)?.[0] ?? "")).length];
}
