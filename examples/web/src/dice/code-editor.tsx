import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Editor, type EditorProps } from "../parts/editor.tsx";
import { faultRange } from "../parts/fault-range.ts";
import { FaultMessage, useFault } from "../parts/fault.tsx";
import type { CodeView } from "./code-view.ts";

/** If the editor cannot be loaded, a plain box takes its place. */
export function CodeEditor(props: EditorProps) {
  const { value, label, placeholder = "" } = props;
  const box = useRef<HTMLDivElement>(null);
  const onChange = useRef(props.onChange);
  onChange.current = props.onChange;
  const [view, setView] = useState<CodeView | "failed">();
  const fault = useFault(props.name);
  const faultId = useId();

  useEffect(() => {
    const gone = new AbortController();
    const start = ({ CodeView }: typeof import("./code-view.ts")) => {
      if (gone.signal.aborted || !box.current) return;
      const made = new CodeView(box.current, placeholder, (text) => onChange.current(text));
      box.current.addEventListener("showfault", () => made.goToFault(), { signal: gone.signal });
      gone.signal.addEventListener("abort", () => made.destroy());
      setView(made);
    };
    import("./code-view.ts").then(start, () => setView("failed"));
    return () => gone.abort();
  }, [placeholder]);

  useLayoutEffect(() => {
    if (view === "failed") return;
    const attributes = {
      "aria-label": label,
      tabindex: "0",
      ...(fault && { "aria-invalid": "true", "aria-describedby": faultId }),
    };
    view?.show({ text: value, fault: faultRange(value, fault), attributes });
  });

  if (view === "failed") return <Editor {...props} />;
  return (
    <div class="field">
      <div ref={box} class="code" />
      {fault && <FaultMessage id={faultId} fault={fault} />}
    </div>
  );
}
