// Putting a command's message beside the field at fault.

import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Failure } from "../engine/protocol.ts";

/** A button that settles a refusal. */
export type Cure = readonly [label: string, apply: () => void];

export interface Fault extends Failure {
  /** If there is none, the message takes the answer's place. */
  field?: string;
  cures?: readonly Cure[];
}

export function budgetCures(budget: string, change: (changes: { budget: string }) => void): Cure[] {
  const larger = 4 * (Number(budget) || 1);
  return larger <= 256 ? [["Allow 4 times the work", () => change({ budget: String(larger) })]] : [];
}

export const FaultContext = createContext<Fault | undefined>(undefined);

/** Told of a file that could not be loaded, or that there is none. The answer is not for that file, so it goes. */
export const UnreadFileContext = createContext<(fault: Fault | undefined) => void>(() => undefined);

/** Fields have the names of their options and files, by which a message names what is wrong. So have `cures`. */
export function blame(
  failure: Failure | undefined,
  fields: readonly string[],
  otherwise?: string,
  cures: Partial<Record<string, readonly Cure[]>> = {},
): Fault | undefined {
  if (!failure) return undefined;
  const { source, message, options = [], isPassing } = failure;
  const clues = [source, failure.subject, ...options];
  const field = clues.map((clue) => clue?.replace(/^--/, "") ?? "").find((clue) => fields.includes(clue));
  const isAboutSize = /\blimit of\b/.test(message) || isPassing === true;
  // A budget that is no number is mended in its box.
  const offered = message.includes("number") ? [] : options.flatMap((option) => cures[option] ?? []);
  return { ...failure, field: field ?? (isAboutSize ? undefined : otherwise), cures: offered };
}

export function useFault(field: string): Fault | undefined {
  const fault = useContext(FaultContext);
  return fault?.field === field ? fault : undefined;
}

export function FaultMessage({ id, fault }: { id?: string; fault: Failure }) {
  const message = useRef<HTMLParagraphElement>(null);
  useEffect(() => message.current?.closest("details")?.setAttribute("open", ""), [fault.message]);
  return (
    <p id={id} ref={message} class="fault">
      {fault.message}
    </p>
  );
}

export function showFault() {
  const message = document.querySelector(".fault, .needed");
  message?.closest("details")?.setAttribute("open", "");
  const around = message?.closest(".field, .needed");
  around?.querySelector<HTMLElement>("textarea, input, select, button")?.focus({ preventScroll: true });
  (around?.querySelector("mark, .code") ?? message)?.scrollIntoView({
    block: around?.matches(".needed") ? "start" : "center",
  });
  around?.querySelector(".code")?.dispatchEvent(new Event("showfault"));
}
