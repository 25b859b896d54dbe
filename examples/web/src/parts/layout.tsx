import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { FaultContext, UnreadFileContext, type Fault } from "./fault.tsx";

interface Titled {
  title: string;
  children: ComponentChildren;
}

/** On a phone the answer stays in view above the question, and the tables follow. */
export function Workspace(props: {
  fault: Fault | undefined;
  lead: ComponentChildren;
  inputs: ComponentChildren;
  /** The inputs take half of a wide screen. */
  isRoomy?: boolean;
  children: ComponentChildren;
}) {
  const [unreadFile, setUnreadFile] = useState<Fault>();
  return (
    <FaultContext.Provider value={unreadFile ?? props.fault}>
      <div class={props.isRoomy ? "workspace roomy" : "workspace"}>
        {props.lead}
        <div class="inputs">
          <UnreadFileContext.Provider value={setUnreadFile}>{props.inputs}</UnreadFileContext.Provider>
        </div>
        <div class="outputs">{!unreadFile && props.children}</div>
      </div>
    </FaultContext.Provider>
  );
}

export function Panel({ title, children }: Titled) {
  return (
    <section class="panel">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Fold({ title, children }: Titled) {
  return (
    <details>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Warnings({ warnings }: { warnings: readonly string[] }) {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="notice">
          <strong>Warning:</strong> {warning}
        </p>
      ))}
    </>
  );
}

export function RemoveButton({ what, onClick }: { what: string; onClick: () => void }) {
  return (
    <button
      type="button"
      class="remove"
      aria-label={`Remove ${what}`}
      onClick={({ currentTarget: button }) => {
        // The button is about to go, and the keyboard's place would go with it.
        const around = button.closest<HTMLElement>(".panel");
        around?.setAttribute("tabindex", "-1");
        around?.focus({ preventScroll: true });
        onClick();
      }}
    >
      ×
    </button>
  );
}
