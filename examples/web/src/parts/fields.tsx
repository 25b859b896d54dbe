import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { FaultMessage, useFault } from "./fault.tsx";

export interface FieldProps<Value> {
  /** Its option or file, by which a failure finds it. */
  name: string;
  label: string;
  hint?: string;
  isLabelHidden?: boolean;
  value: Value;
  onChange: (value: Value) => void;
}

export type Choices<Value extends string> = readonly (readonly [value: Value, label: string])[];

interface ControlAttributes {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string | undefined;
}

/** A label, a hint and any fault, around one control. */
export function Field(
  props: Omit<FieldProps<never>, "value" | "onChange"> & {
    class?: string;
    children: (attributes: ControlAttributes) => ComponentChildren;
  },
) {
  const id = useId();
  const fault = useFault(props.name);
  const noteId = fault || props.hint ? `${id}-note` : undefined;
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id} class={props.isLabelHidden ? "visually-hidden" : undefined}>
        {props.label}
      </label>
      {props.children({ id, "aria-invalid": fault !== undefined, "aria-describedby": noteId })}
      {fault && <FaultMessage id={noteId} fault={fault} />}
      {!fault && props.hint && (
        <p id={noteId} class="hint">
          {props.hint}
        </p>
      )}
    </div>
  );
}

/** Numbers are text too, so that the command reads them exactly and judges them itself. */
export function Input({
  value,
  onChange,
  placeholder,
  inputMode,
  ...field
}: FieldProps<string> & { placeholder?: string; inputMode?: "decimal" }) {
  return (
    <Field {...field}>
      {(attributes) => (
        <input
          {...attributes}
          type="text"
          inputMode={inputMode}
          autocapitalize="off"
          autocomplete="off"
          spellcheck={false}
          placeholder={placeholder}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Field>
  );
}

export function Select<Value extends string>(props: FieldProps<Value> & { choices: Choices<Value> }) {
  const { value, onChange, choices, ...field } = props;
  // A link may hold a value that is not on offer, and it must not pass for another.
  const offered = choices.some(([one]) => one === value) ? choices : [...choices, [value, value] as const];
  return (
    <Field {...field}>
      {(attributes) => (
        <select
          {...attributes}
          value={value}
          onChange={(event) => onChange(event.currentTarget.value as Value)}
        >
          {offered.map(([one, label]) => (
            <option key={one} value={one}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Switch({ value, onChange, ...field }: FieldProps<boolean>) {
  return (
    <Field {...field} class="switch">
      {(attributes) => (
        <input
          {...attributes}
          type="checkbox"
          role="switch"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

export function Stepper(props: FieldProps<number> & { least?: number; most?: number }) {
  const { value, onChange, least = 0, most = 999, ...field } = props;
  const set = (wanted: number) => onChange(Math.min(Math.max(Math.round(wanted), least), most));
  return (
    <Field {...field}>
      {(attributes) => (
        <div class="stepper">
          <button
            type="button"
            tabIndex={-1}
            aria-label={`${field.label}: one fewer`}
            onClick={() => set(value - 1)}
          >
            −
          </button>
          <input
            {...attributes}
            type="number"
            inputMode="numeric"
            min={least}
            max={most}
            value={value}
            onInput={({ currentTarget: box }) =>
              box.value !== "" && box.validity.valid && set(box.valueAsNumber)
            }
            onBlur={({ currentTarget: box }) => (box.value = String(value))}
          />
          <button
            type="button"
            tabIndex={-1}
            aria-label={`${field.label}: one more`}
            onClick={() => set(value + 1)}
          >
            +
          </button>
        </div>
      )}
    </Field>
  );
}

export function Segments<Value extends string>(
  props: Omit<FieldProps<Value>, "name"> & { choices: Choices<Value> },
) {
  const group = useId();
  return (
    <fieldset class="field">
      <legend class={props.isLabelHidden ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="segments">
        {props.choices.map(([one, label]) => (
          <label key={one}>
            <input
              type="radio"
              name={group}
              checked={one === props.value}
              onChange={() => props.onChange(one)}
            />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Checklist(
  props: Omit<FieldProps<readonly string[]>, "onChange"> & {
    choices: Choices<string>;
    onChange: (value: string[]) => void;
  },
) {
  const { choices, value } = props;
  const fault = useFault(props.name);
  const toggle = (one: string) =>
    props.onChange(value.includes(one) ? value.filter((other) => other !== one) : [...value, one]);
  return (
    <fieldset class="field">
      <legend class={props.isLabelHidden ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="checklist">
        {choices.map(([one, label]) => (
          <label key={one}>
            <input type="checkbox" checked={value.includes(one)} onChange={() => toggle(one)} />
            {label}
          </label>
        ))}
      </div>
      {fault && <FaultMessage fault={fault} />}
    </fieldset>
  );
}

export function BudgetInput(props: Pick<FieldProps<string>, "value" | "onChange">) {
  const hint = "How many times the usual work a question may take before it is refused.";
  return <Input {...props} name="budget" label="Budget" placeholder="1" hint={hint} />;
}

export const plainChoices = (values: readonly string[]): Choices<string> =>
  values.map((value) => [value, value]);
