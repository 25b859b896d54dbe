// Putting a command's message beside the field at fault.

import { createContext } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Failure } from "../engine/protocol.ts";

export interface Fault extends Failure {
  /** If there is none, the message takes the answer's place. */
  field?: string;
}

export const FaultContext = createContext<Fault | undefined>(undefined);

/** Told of a file that could not be loaded, or that there is none. The answer is not for that file, so it goes. */
export const UnreadFileContext = createContext<(fault: Fault | undefined) => void>(() => undefined);

/** Fields have the names of their options and files, by which a message names what is wrong. */
export function blame(
  failure: Failure | undefined,
  fields: readonly string[],
  otherwise?: string,
): Fault | undefined {
  if (!failure) return undefined;
  const firstWord = /^[\w-]+/.exec(failure.message)?.[0];
  const clues = [failure.source, firstWord, ...(failure.message.match(/--[a-z-]+/g) ?? [])];
  const field = clues.map((clue) => clue?.replace(/^--/, "") ?? "").find((clue) => fields.includes(clue));
  const isAboutSize = /\blimit of\b|could not run/.test(failure.message);
  return { ...failure, field: field ?? (isAboutSize ? undefined : otherwise) };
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
  message?.scrollIntoView({ block: "center" });
  message?.closest(".field, .needed")?.querySelector<HTMLElement>("textarea, input, select")?.focus();
}
