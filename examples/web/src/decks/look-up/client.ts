// Requests to a public service, within its rules.

import { readStored, store } from "../../parts/storage.ts";

export interface Terms {
  /** Its address is in index.html, as `service-ID`. */
  id: string;
  name: string;
  millisecondsBetween: number;
  /** How long it bars a client that has asked too often. */
  secondsBarred: number;
}

/** It has a message for the user. */
export class LookUpFailure extends Error {}

const patienceMilliseconds = 15_000;
const nextTurn = new Map<string, number>();

export function addressOf({ id }: Terms): string {
  return document.querySelector<HTMLMetaElement>(`meta[name=service-${id}]`)?.content ?? "";
}

function requireNotBarred({ id, name }: Terms) {
  const seconds = Math.ceil((Number(readStored("localStorage", `barred from ${id}`)) - Date.now()) / 1000);
  const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} seconds`;
  if (seconds > 0)
    throw new LookUpFailure(`${name} has had too many requests from here, and asks for a pause of ${wait}.`);
}

/** Gives the reply's JSON, or nothing if its status is `meansNone`. It never asks twice. */
export async function request(
  terms: Terms,
  path: string,
  stop: AbortSignal,
  { body, meansNone }: { body?: object; meansNone?: number } = {},
): Promise<unknown> {
  requireNotBarred(terms);
  await new Promise((resolve) => setTimeout(resolve, (nextTurn.get(terms.id) ?? 0) - performance.now()));
  const patience = AbortSignal.timeout(patienceMilliseconds);
  const ended = new AbortController();
  for (const signal of [stop, patience]) signal.addEventListener("abort", () => ended.abort());
  stop.throwIfAborted();
  try {
    const response = await fetch(addressOf(terms) + path, {
      ...(body && { method: "POST", body: JSON.stringify(body) }),
      headers: { Accept: "application/json", ...(body && { "Content-Type": "application/json" }) },
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: ended.signal,
    });
    if (response.status === meansNone) return undefined;
    if (response.status === 429) {
      store("localStorage", `barred from ${terms.id}`, String(Date.now() + 1000 * terms.secondsBarred));
      requireNotBarred(terms);
    }
    if (!response.ok)
      throw new LookUpFailure(`${terms.name} refused the request, with status ${response.status}.`);
    return await response.json();
  } catch (problem) {
    if (problem instanceof LookUpFailure || stop.aborted) throw problem;
    const why = patience.aborted
      ? "did not answer in time"
      : problem instanceof SyntaxError
        ? "sent something other than cards"
        : "could not be reached";
    throw new LookUpFailure(`${terms.name} ${why}.`);
  } finally {
    nextTurn.set(terms.id, performance.now() + terms.millisecondsBetween);
  }
}
