import * as v from "valibot";
import type { Command } from "../engine/protocol.ts";
import { each, options } from "../engine/settings.ts";

export const schema = v.strictObject({
  form: v.picklist(["notation", "anydice"]),
  rolls: v.pipe(v.array(v.string()), v.maxLength(40)),
  program: v.string(),
  show: v.picklist(["exactly", "at-least", "at-most"]),
  dialect: v.string(),
  depth: v.string(),
  budget: v.string(),
  layout: v.optional(v.picklist(["outcomes", "summary", "transpose"])),
  vary: v.optional(v.string()),
  names: v.optional(v.string()),
});
export type Question = v.InferOutput<typeof schema>;

export const programFile = "program.txt";

export const scores: Question = {
  form: "notation",
  rolls: ["4d6kh3", "3d6"],
  program: `\\ A longsword against three armours. A 20 doubles the dice. \\
function: attack ROLL:n against ARMOUR:n {
  if ROLL = 20 { result: 2d8 + 3 }
  if ROLL > 1 & ROLL + 5 >= ARMOUR { result: d8 + 3 }
  result: 0
}
loop AC over {12, 15, 18} {
  output [attack d20 against AC] named "AC [AC]"
}
`,
  show: "exactly",
  dialect: "",
  depth: "",
  budget: "",
  layout: "outcomes",
  vary: "",
  names: "",
};

export const isVaried = ({ vary = "" }: Question) => vary.trim() !== "";

export function commandFor(question: Question): Command | undefined {
  const { form, rolls, program, show, dialect, depth, budget, layout, vary, names } = question;
  const ofOutcomes = { show: show !== "exactly" && show, transpose: layout === "transpose" };
  const common = options({
    ...(isVaried(question) ? { vary } : ofOutcomes),
    names,
    summary: layout === "summary",
    budget,
  });
  const typed = rolls.filter((roll) => roll.trim() !== "");
  if (form === "notation" && typed.length > 0)
    return {
      program: "dice",
      command: "odds",
      given: [...each("expressions", typed), ...options({ dialect, depth }), ...common],
    };
  if (form === "anydice" && program.trim() !== "")
    return {
      program: "dice",
      command: "run",
      given: [["program", programFile], ...common],
      files: { [programFile]: program },
    };
  return undefined;
}
