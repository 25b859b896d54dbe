// The messages that examples/web/engine takes, and its replies.

export type Program = "deck" | "dice" | "chinchirorin" | "sutda";

/** A name that starts with `--` is an option, and any other is positional. A flag's value is "true". */
export type Setting = readonly [name: string, value: string];

export interface Command {
  program: Program;
  command: string;
  given: readonly Setting[];
  /** The text of each file that the settings name. */
  files?: Record<string, string>;
}

export interface Ask extends Command {
  kind: "ask";
  saved?: readonly Setting[];
  wantsChart?: boolean;
  wantsJson?: boolean;
  wantsAllRows?: boolean;
  wantsCardsUsed?: boolean;
  /** For an estimate that is shared, as in exodds/play/relay.hpp. The notes are named like files. */
  parts?: number;
  part?: number;
  notes?: readonly string[];
}

export interface Cell {
  /** Rounded, as the programs print it. */
  text: string;
  /** For drawing and wording. It is null past the range of a double. */
  value?: number | null;
  fraction?: string;
  /** Of a figure that is proven but not exact. */
  decimal?: string;
  isChance?: boolean;
  isEstimate?: boolean;
}

export interface Table {
  id: string;
  title: string;
  columns: string[];
  rows: Cell[][];
  /** More than `rows` holds, if the table is huge and `wantsAllRows` is not set. */
  rowCount: number;
}

export interface Bars {
  kind: "bars";
  title: string;
  subtitle: string;
  labels: string[];
  isStacked: boolean;
  isPercent: boolean;
  series: { name: string; values: number[] }[];
}

export interface Lines {
  kind: "lines";
  title: string;
  subtitle: string;
  xLabel: string;
  yLabel: string;
  isYPercent: boolean;
  threshold?: number;
  series: { name: string; points: { x: number; y: number }[] }[];
}

export interface Heat {
  kind: "heat";
  title: string;
  subtitle: string;
  rowTitle: string;
  columnTitle: string;
  rows: string[];
  columns: string[];
  isPercent: boolean;
  squares: { row: number; column: number; value: number }[];
}

export interface Answer {
  title: string;
  assumptions: Setting[];
  tables: Table[];
  notes: string[];
  warnings: string[];
  chart?: Bars | Lines | Heat;
  /** With `wantsJson`, what the program prints. */
  rendered: string;
  /** With `wantsCardsUsed`, lines of JSON that can stand in for the card data. */
  cardsUsed: string[];
}

/** What the user must say about a deck before it can be answered. */
export interface OpenQuestion {
  kind: "group" | "line" | "cards" | "abilities" | "attacks" | "game" | "commander" | "size";
  group: string;
  /** The cards in doubt. */
  candidates: string[];
  /** Those that surely are in the group. */
  known: string[];
  /** One for each candidate. */
  abilities: string[];
  /** The refusal, without its advice for a command line. */
  cause: string;
}

export interface Failure {
  message: string;
  /** A file, an option or a field. */
  source?: string;
  /** From 1, or 0 if it is not known. */
  line?: number;
  column?: number;
  excerpt?: string;
  missing?: OpenQuestion;
  /** The first word of the command's own message, and the options that it named. */
  subject?: string;
  options?: string[];
  /** The same question may succeed next time. */
  isPassing?: boolean;
}

export interface Option {
  name: string;
  placeholder: string;
  help: string;
  isFlag: boolean;
}

export type Message =
  Ask | { kind: "decode"; program: Program } | { kind: "describe"; program: Program; command: string };

interface Results {
  ask: Answer;
  /** The text is null if the file's encoding must be named. */
  decode: { text: string | null };
  describe: Option[];
}
export type ResultOf<Sent extends Message> = Results[Sent["kind"]];

export type Reply<Result> = { result: Result; failure?: never } | { result?: never; failure: Failure };

/** An estimate that is to go on in other workers. */
export interface Handover {
  result?: never;
  failure?: never;
  notes: Uint8Array<ArrayBuffer>[];
}

export interface Progress {
  /** If it is empty, `share` is of the budget, and the work may end at any point. */
  task: string;
  share: number;
  /** What an estimate's plan has scored so far in its practice. */
  rough?: string;
}
