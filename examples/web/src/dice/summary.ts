import type { Answer, Cell, Table } from "../engine/protocol.ts";
import { cellAt, columnOf, listed, spoken, tableOf } from "../engine/reading.ts";
import type { Summary } from "../parts/lead.tsx";

type Named = readonly [name: string, value: Cell];

/** The first figure leads, and a few more follow it in words. */
function leadWith([first, ...others]: Named[], about: (name: string) => string, also = ""): Summary {
  const mostNamed = 3;
  if (!first) return { figure: "—", sentence: "There is nothing to roll." };
  const rest = others.slice(0, mostNamed).map(([name, value]) => `${spoken(value)} for ${name}`);
  if (others.length > mostNamed) rest.push("more below");
  const sentence = `${about(first[0])}${rest.length > 0 ? `, against ${listed(rest)}` : ""}.${also}`;
  const { decimal, fraction } = first[1];
  return {
    figure: spoken(first[1]),
    sentence,
    detail: decimal ? `~${decimal}` : fraction,
    mark: decimal ? "Proven" : "Exact",
  };
}

/** The first and the last value that a name takes, in the first column of figures. */
function leadWithEnds(table: Table): Summary {
  const [name = "", column = ""] = table.columns;
  const where = column.includes("=") && !column.includes(" ") ? ` and ${column.replace("=", " = ")}` : "";
  const of = table.title.endsWith(" of each") ? table.title.replace(/each$/, column) : table.title;
  const at = (row: number): Named => [`${name} = ${cellAt(table, row, 0).text}`, cellAt(table, row, 1)];
  const ends = table.rows.length > 1 ? [at(0), at(table.rows.length - 1)] : [at(0)];
  return leadWith(ends, (first) => `is ${of.replace(/^The /, "the ")}, for ${first}${where}`);
}

/** The chance of each word for outcomes, with the first roll. */
function leadWithWords(table: Table): Summary {
  const words = table.columns.slice(1).map((word, i): Named => [`“${word}”`, cellAt(table, 0, i + 1)]);
  return leadWith(words, (first) => `is the chance of ${first} with ${cellAt(table, 0, 0).text}`);
}

export function summarise(answer: Answer, rolls: readonly string[]): Summary {
  const means = tableOf(answer, "means", "summaries");
  const [summary, result] = ["summary", "result"].map((id) => tableOf(answer, id));
  const average = (name: string) => `is the average of ${name}`;
  const chance = (name: string) => `is the chance of ${name}`;
  const only = rolls.find((roll) => roll.trim() !== "")?.trim() ?? "";
  const [varied, named] = ["varied", "named"].map((id) => tableOf(answer, id));
  if (varied) return leadWithEnds(varied);
  if (named) return leadWithWords(named);
  if (means) {
    const outputs = columnOf(means, means.id === "means" ? "name" : 0).map(({ text }, row): Named => [
      `“${text}”`,
      cellAt(means, row, "mean"),
    ]);
    return leadWith(
      outputs.filter(([, mean]) => mean.text !== ""),
      average,
      means.columns.includes("cut at most") ? " AnyDice's depth cuts some rolls short." : "",
    );
  }
  if (result?.columns[0] === "result") return leadWith([[only, cellAt(result, "yes")]], chance);
  if (result)
    return leadWith(
      columnOf(result, 0).map(({ text }, row) => [text, cellAt(result, row, "yes")]),
      chance,
    );
  const names = summary?.columns.slice(1) ?? [];
  if (names.length > 1)
    return leadWith(
      names.map((name, i) => [name, cellAt(summary, "mean", i + 1)]),
      average,
    );
  const [low, high] = ["lower quartile", "upper quartile"].map((row) => spoken(cellAt(summary, row)));
  const spread = low === high ? "" : ` At least half of all rolls are from ${low ?? ""} to ${high ?? ""}.`;
  const cut = tableOf(answer, "depth") ? " The depth cuts some rolls short." : "";
  return leadWith([[only, cellAt(summary, "mean")]], average, spread + cut);
}
