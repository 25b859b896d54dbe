import type { AreaProps } from "../area.ts";
import type { Setting } from "../engine/protocol.ts";
import { useWork } from "../engine/use-work.ts";
import { Editor } from "../parts/editor.tsx";
import { Select, plainChoices } from "../parts/fields.tsx";
import { Fold } from "../parts/layout.tsx";
import { payoutRules, Payouts, payoutsIn } from "./payouts.tsx";
import type { Question } from "./question.ts";

const presets = [
  ["japanese", "Japanese house rules"],
  ["kaiji", "Kaiji"],
  ["suikoden", "Suikoden"],
  ["ceelo", "Cee-lo with a banker"],
  ["ceelo-pot", "Cee-lo for a pot"],
  ["basic", "Basic: one throw, even money"],
] as const;

const labelOf = (rule: string) => rule.charAt(0).toUpperCase() + rule.slice(1).replaceAll("-", " ");

/** The rules, their help and their values all come from the game's own table of rules. */
export function RuleEditor({
  question,
  change,
  preset,
}: AreaProps<Question> & { preset: readonly Setting[] }) {
  const accepted = useWork({ kind: "describe", program: "chinchirorin", command: "rules" }).result;
  const { changes } = question;
  const fields = preset.map(([name, usual]) => {
    const { help, placeholder = "" } = accepted?.find((option) => option.name === `--${name}`) ?? {};
    const others = changes.filter(([other]) => other !== name);
    return {
      name,
      placeholder,
      label: labelOf(name),
      hint: placeholder.includes("=") ? `${help ?? ""}: ${placeholder}` : help,
      value: changes.find(([other]) => other === name)?.[1] ?? usual,
      onChange: (value: string) => change({ changes: value === usual ? others : [...others, [name, value]] }),
    };
  });
  // A link may hold payouts that only text can say, such as one for 666 alone.
  const payouts = fields.filter(({ name, value }) => payoutRules.includes(name) && payoutsIn(value));
  const boxed = payouts.length === payoutRules.length ? payouts : [];
  return (
    <>
      <Select
        name="rules"
        label="Rule set"
        choices={presets}
        value={question.rules}
        onChange={(rules) => change({ rules, changes: [] })}
      />
      {boxed.length > 0 && (
        <Fold title="Payouts">
          <Payouts rules={boxed} />
        </Fold>
      )}
      <Fold title={changes.length === 0 ? "Edit the rules" : `Edit the rules (${changes.length} changed)`}>
        {fields
          .filter((field) => !boxed.includes(field))
          .map(({ placeholder, ...field }) =>
            /^[a-z|]+$/.test(placeholder) ? (
              <Select key={field.name} {...field} choices={plainChoices(placeholder.split("|"))} />
            ) : (
              <Editor key={field.name} {...field} isOneLine />
            ),
          )}
        <div class="actions">
          <button type="button" onClick={() => change({ changes: [] })}>
            Undo my changes
          </button>
        </div>
      </Fold>
    </>
  );
}
