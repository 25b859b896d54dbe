// The commands speak of options, files and bytes. The page has controls and boxes in their place.

import type { Answer, Cell, Failure, Reply, Table } from "./protocol.ts";

const files = new Map([
  ["deck.txt", "your list"],
  ["second.txt", "the second list"],
  ["cards.jsonl", "the card data"],
  ["program.txt", "your program"],
  ["throws.csv", "the log"],
]);
const anyFile = new RegExp(`\\b(${[...files.keys()].join("|").replaceAll(".", "\\.")})\\b`, "g");
const anyOption = /(?<=^|[ (])--([a-z][a-z-]*)/g;

const phrases: readonly (readonly [RegExp, string])[] = [
  [/ with --(budget|dialect|estimate)\b/g, ""],
  [/\bgive --estimate\b/g, "allow an estimate"],
  [/\badd --play\b/g, "turn on best play"],
  [/\ba larger --budget\b/g, "a larger budget"],
  [/; leave out --exact [^;]*/g, ""],
  [/(?<=^| )--play\b/g, "best play"],
  [/(?<= )--depth\b/g, "the depth"],
  [/^(--[a-z-]+|pay-win|pay-loss|bonus): /, ""],
  [/^pay-(win|loss) of /, "the payout for "],
  [/^'' is not a number.*/, "a box is empty, and needs a number"],
  [/^The first seven cards fail: basic$/, "The first seven cards have no Basic"],
  [/^cards\.jsonl: from item 1, .*not used$/, "the card data lacks these cards"],
  [/ 1 in the commander\b/, " the commander"],
  [/more than the limit of \d+ [a-z ]+(?=;.*budget)/g, "more than its budget allows"],
  [/ of \d+ bytes| or \d+ bytes/g, ""],
];

const superscript = (digits: string) =>
  digits.replace(/[-\d]/g, (one) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"["-0123456789".indexOf(one)] ?? "");

/** `2.5e-10` as 0.00000000025, or as a power of ten if that would be too long. */
export function withPlainNumbers(text: string): string {
  return text.replace(
    /(?<!')\b(\d)(?:\.(\d+))?e\+?(-?\d+)\b/g,
    (_all, first: string, rest = "", power: string) => {
      const places = -Number(power);
      if (places > 0 && places <= 12) return `0.${"0".repeat(places - 1)}${first}${String(rest)}`;
      return `${first}${rest === "" ? "" : `.${String(rest)}`} × 10${superscript(power)}`;
    },
  );
}

const withNames = (text: string) =>
  phrases
    .reduce((words, [from, to]) => words.replace(from, to), text)
    .replace(anyFile, (file) => files.get(file) ?? file);

/** Advice that needs an option which the page lacks is left out. */
function inPageWords(text: string): string {
  const [first = "", ...advice] = withNames(text).split(/(?<=[.;]) /);
  const kept = [first.replace(anyOption, "$1"), ...advice.filter((clause) => clause.search(anyOption) < 0)];
  return withPlainNumbers(kept.join(" ").replace(/;$/, text.endsWith(".") ? "." : ""));
}

function failureInPageWords(failure: Failure): Failure {
  const { message, source = "", missing } = failure;
  // It is shown beside the box that stands for the file.
  const bare = files.has(source) ? message.replace(`${source}: `, "") : message;
  return {
    ...failure,
    message: inPageWords(bare),
    subject: /^[\w-]+/.exec(message)?.[0],
    options: [...message.matchAll(anyOption)].map(([, name = ""]) => name),
    missing: missing && { ...missing, cause: inPageWords(missing.cause) },
  };
}

const listName = (text: string) => (/^(deck|second)\.txt/.test(text) ? withNames(text) : text);

function cellInPageWords(cell: Cell): Cell {
  if (cell.value === undefined && !/^\W*[\d.]+e-\d+%$/.test(cell.text))
    return { ...cell, text: listName(cell.text) };
  return {
    ...cell,
    text: withPlainNumbers(cell.text),
    decimal: cell.decimal && withPlainNumbers(cell.decimal),
  };
}

const tableInPageWords = (table: Table): Table => ({
  ...table,
  title: withNames(table.title).replace(/\S+e-\d+%/g, withPlainNumbers),
  columns: table.columns.map(listName),
  rows: table.rows.map((row) => row.map(cellInPageWords)),
});

function chartInPageWords(chart: NonNullable<Answer["chart"]>): Answer["chart"] {
  const titles = { title: withNames(chart.title), subtitle: withNames(chart.subtitle) };
  return chart.kind === "bars"
    ? { ...chart, ...titles, labels: chart.labels.map(listName) }
    : { ...chart, ...titles };
}

export function reworded({ result, failure }: Reply<Answer>): Reply<Answer> {
  if (failure) return { failure: failureInPageWords(failure) };
  return {
    result: {
      ...result,
      assumptions: result.assumptions.filter(([, value]) => value.search(anyFile) < 0),
      tables: result.tables.map(tableInPageWords),
      notes: result.notes.map(inPageWords),
      warnings: result.warnings.map(inPageWords),
      chart: result.chart && chartInPageWords(result.chart),
    },
  };
}
