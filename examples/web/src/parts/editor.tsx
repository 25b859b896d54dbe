import { faultRange } from "./fault-range.ts";
import { useFault } from "./fault.tsx";
import { Field, type FieldProps } from "./fields.tsx";

export interface EditorProps extends FieldProps<string> {
  placeholder?: string;
  isOneLine?: boolean;
}

/** Text with its fault marked in place. A copy behind the box carries the mark, and sets the height. */
export function Editor({ value, onChange, placeholder, isOneLine, ...field }: EditorProps) {
  const range = faultRange(value, useFault(field.name));
  const [from, to] = range ?? [0, 0];
  return (
    <Field {...field}>
      {(attributes) => (
        <div class={isOneLine ? "editor" : "editor tall"}>
          <div>
            <div class="backdrop" aria-hidden="true">
              {value.slice(0, from)}
              {range && <mark>{value.slice(from, to) || "\u00A0"}</mark>}
              {value.slice(to)}{" "}
            </div>
            <textarea
              {...attributes}
              rows={1}
              autocapitalize="off"
              autocomplete="off"
              autocorrect="off"
              spellcheck={false}
              placeholder={placeholder}
              value={value}
              onKeyDown={(event) =>
                isOneLine && event.key === "Enter" && !event.isComposing && event.preventDefault()
              }
              onInput={({ currentTarget: box }) =>
                onChange(isOneLine ? box.value.replaceAll("\n", " ") : box.value)
              }
            />
          </div>
        </div>
      )}
    </Field>
  );
}
