// What needs no browser: the WebAssembly module against the native programs, and links.

import { expect, test } from "@playwright/test";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { parse as splitWords } from "shell-quote";
import { parse as parseToml } from "smol-toml";
import { schema, scores } from "../../examples/web/src/dice/question.ts";
import { bytesOf, Instance, type ByteSource } from "../../examples/web/src/engine/instance.ts";
import type { Ask, Message, Option, Program, Setting } from "../../examples/web/src/engine/protocol.ts";
import { askInParts } from "../../examples/web/src/engine/relay.ts";
import { reworded, withPlainNumbers } from "../../examples/web/src/engine/wording.ts";
import { BrokenLink, pack, unpack } from "../../examples/web/src/link/link.ts";
import { dataFolder, root, runNatively } from "./site.ts";

const filesUnder = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => statSync(path).isFile());

const instances = new Map<Program, Instance>();
for (const program of ["deck", "dice", "chinchirorin", "sutda"] as const) {
  const bytes = readFileSync(join(root, `build/web/engine/bin/${program}.wasm`));
  instances.set(program, await Instance.of(await WebAssembly.compile(bytes)));
}
const engine = {
  send<Sent extends Message>(message: Sent, files?: ReadonlyMap<string, ByteSource>) {
    const instance = instances.get(message.program);
    if (!instance) throw new Error(`there is no program ${message.program}`);
    return instance.send(message, files);
  },
};
const dataFiles = new Map(
  filesUnder(dataFolder).map((path) => [relative(dataFolder, path), bytesOf(readFileSync(path))]),
);

function savedIn(path: string, command: string, accepted: Option[]): Setting[] {
  const file = parseToml(readFileSync(join(dataFolder, path), "utf8"));
  return Object.entries({ ...file, ...(file[command] as object | undefined) })
    .filter(([key]) => accepted.some(({ name }) => name === `--${key}`))
    .flatMap(([key, values]) =>
      ([values].flat() as (string | number | boolean)[]).map((value): Setting => [`--${key}`, String(value)]),
    );
}

/** Does what CLI11 and toml++ do for the programs. */
function messageOf(line: string): Ask {
  const [name = "", ...words] = splitWords(line) as string[];
  const program = name.replace("exodds-", "") as Program;
  const describe = (command: string) => engine.send({ kind: "describe", program, command }).result;
  const command = (words[0] && describe(words[0]) && words.shift()) ?? "";
  const accepted = describe(command) ?? [];
  const positional = accepted.map((option) => option.name).filter((one) => !one.startsWith("--"));
  const given: Setting[] = [];
  let saved: Setting[] = [];
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if (!word.startsWith("--"))
      given.push([(positional.length > 1 ? positional.shift() : positional[0]) ?? "", word]);
    else if (accepted.find((option) => option.name === word)?.isFlag) given.push([word, "true"]);
    else if (word === "--config") saved = savedIn(words.shift() ?? "", command, accepted);
    else given.push([word, words.shift() ?? ""]);
  }
  return { kind: "ask", program, command, given, saved, wantsJson: true, wantsChart: true };
}

/** The page decodes a file itself, if its encoding must be named. */
function decodedFor(command: string): Record<string, string> {
  const encoding = /--encoding (\S+)/.exec(command)?.[1]?.replace("cp949", "euc-kr");
  const paths = command.split(" ").filter((word) => encoding && dataFiles.has(word));
  return Object.fromEntries(
    paths.map((path) => [path, new TextDecoder(encoding).decode(readFileSync(join(dataFolder, path)))]),
  );
}

const recorded = readFileSync(join(root, "tests/compatibility/programs.jsonl"), "utf8").trim().split("\n");
for (const [number, line] of recorded.entries()) {
  const command = (JSON.parse(line) as { run: string }).run.replace(" --chart c.svg", "");
  test(`recorded command ${number + 1}: ${command.slice(0, 60)}`, () => {
    const { result, failure } = engine.send({ ...messageOf(command), files: decodedFor(command) }, dataFiles);
    expect(failure).toBeUndefined();
    expect(result?.rendered).toBe(runNatively(`${command} --format json`));
  });
}

test("names fold alike in every script", () => {
  const letters = Array.from({ length: 0x2000 }, (_none, i) => String.fromCodePoint(0xa1 + i)).concat(
    Array.from("ﬁＡｼﾞ㍿Ⅷⅷ𐐀𐐨"),
  );
  // Later versions of Unicode than utf8proc's gave some of these letters a case.
  const names = letters.filter(
    (letter) => /[\p{L}\p{Cf}]/u.test(letter) && !/[\u019B\u0264\u1C89\u1C8A]/.test(letter),
  );
  for (let first = 0; first < names.length; first += 700) {
    const some = names
      .slice(first, first + 700)
      .flatMap((name) => [name, name.toUpperCase(), name.toLowerCase()]);
    const list = some.map((name) => `1 a${name}b${name}\n`).join("");
    writeFileSync(test.info().outputPath("names.txt"), list);
    const command = "exodds-deck list names.txt";
    const { result } = engine.send({ ...messageOf(command), files: { "names.txt": list } });
    expect(result?.rendered).toBe(runNatively(`${command} --format json`, test.info().outputDir));
  }
});

test("the items that a list uses stand in for all the card data", () => {
  const whole = engine.send(
    { ...messageOf("exodds-deck list zard.txt --card-data cards"), wantsCardsUsed: true },
    dataFiles,
  );
  const files = { "few.jsonl": whole.result?.cardsUsed.join("\n") ?? "" };
  for (const command of ["list zard.txt", `ask --list zard.txt --play --games 500 '"Pidgeot ex"'`]) {
    const [full, brief] = ["cards", "few.jsonl"].map(
      (source) =>
        engine.send({ ...messageOf(`exodds-deck ${command} --card-data ${source}`), files }, dataFiles)
          .result,
    );
    expect(brief?.tables.length).toBeGreaterThan(2);
    expect(brief?.tables.map(({ rows }) => rows)).toEqual(full?.tables.map(({ rows }) => rows));
    expect(brief?.warnings).toEqual(full?.warnings);
  }
});

test("too many squares for a chart still give their tables", () => {
  const { result } = engine.send(messageOf("exodds-dice 'd20 + B >= AC' --vary B=1..2 --vary AC=1..41"));
  expect(result?.tables[0]?.columns).toHaveLength(42);
  expect(result?.warnings).toEqual(["--chart: this passes the limit of 40 values on a side of a heat map"]);
});

test("a recursion needs none of the browser's stack", () => {
  const files = {
    "deep.txt": "function: f N:n { if N = 0 { result: 0 } result: 1 + [f N - 1] } output [f 9000]",
  };
  const { result } = engine.send({ ...messageOf("exodds-dice run deep.txt"), files });
  expect(result?.tables[0]?.rows[0]?.[0]?.text).toBe("9000");
});

test("a link with one letter changed or lost never gives another question", () => {
  const packed = pack(scores);
  expect(unpack(schema, packed)).toEqual(scores);
  const opened = (text: string) => {
    try {
      return [unpack(schema, text)];
    } catch (problem) {
      if (problem instanceof BrokenLink) return [];
      throw problem;
    }
  };
  const damaged = Array.from(packed).flatMap((_letter, i) =>
    ["", "A", "_"].map((other) => packed.slice(0, i) + other + packed.slice(i + 1)),
  );
  for (const question of damaged.flatMap(opened)) expect(question).toEqual(scores);
});

for (const command of [
  `ask --list zard.txt --card-data cards --play --turn 1 --games 600001 'Pidgey in board >= 2'`,
  `swaps --size 40 --card a=4 --card b=4 --draw 7 --then 'card b { draw 2 }; play' --games 2000001 a`,
])
  test(`three workers give the answer of one: ${command.slice(0, 5)}`, async () => {
    const parts: (number | undefined)[] = [];
    const { result } = await askInParts(messageOf(`exodds-deck ${command}`), 3, (message, notes) => {
      parts.push(message.part);
      const files = new Map([
        ...dataFiles,
        ...[...notes].map(([path, note]) => [path, bytesOf(note)] as const),
      ]);
      return Promise.resolve(engine.send(message, files));
    });
    expect(parts.slice(0, 5)).toEqual([undefined, 0, 1, 2, undefined]);
    expect(result?.rendered).toBe(runNatively(`exodds-deck ${command} --format json`));
  });

test("the page's words have no option, file, byte count or exponent", () => {
  const files = { "deck.txt": "1 Opt\n".repeat(200_000), "program.txt": "output d20000000" };
  for (const command of [
    "exodds-deck list deck.txt",
    "exodds-dice run program.txt",
    "exodds-dice 2d4r1",
    "exodds-dice 3d6! --depth 2",
    "exodds-dice d6+B --vary B=1..2 --transpose",
    "exodds-sutda bet --after half",
    "exodds-chinchirorin check throws.csv --cheat-rate 1/2 --by stake",
    "exodds-chinchirorin ruin --bankroll 10 --goal 100000000",
    "exodds-deck ask --list zard.txt --turn 1 Arven",
    "exodds-deck ask --list zard.txt --card-data cards 'Pidgey can attack'",
    "exodds-deck ask --list orla.txt --card-data orla.json",
    "exodds-deck swaps --list zard.txt --card-data cards Arven",
  ]) {
    const reply = engine.send({ ...messageOf(command), files }, dataFiles);
    if ("notes" in reply) throw new Error("it was handed over");
    const { result, failure } = reworded(reply);
    const tables = result?.tables.map(({ title, rows }) => [title, rows.flat().map(({ text }) => text)]);
    const words = JSON.stringify([failure?.message, result?.notes, result?.warnings, tables]);
    expect(words.length, command).toBeGreaterThan(40);
    expect(words, command).not.toMatch(/--[a-z]|\.txt|\.csv|bytes|\de-\d/);
  }
  expect(withPlainNumbers("2.5e-10, 1e-1000 and 4.25e+21")).toBe(
    "0.00000000025, 1 × 10⁻¹⁰⁰⁰ and 4.25 × 10²¹",
  );
});
