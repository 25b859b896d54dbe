// Keeps the address and the question in step.

import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { AnyArea, Changer } from "../area.ts";
import { readStored, store } from "../parts/storage.ts";
import { BrokenLink, hashOf, pack, readHash, unpack } from "./link.ts";

interface Place {
  area: AnyArea;
  question: object;
  /** Why the address could not be followed. */
  problem?: string;
}

/** Edits this close together are one step for Back. */
const burstMilliseconds = 1200;

const draftKey = (area: AnyArea) => `draft ${area.id}`;

function draftOf(area: AnyArea): object {
  try {
    return unpack(area.schema, readStored("sessionStorage", draftKey(area)) ?? "");
  } catch {
    return area.examples[0].question;
  }
}

const hashFor = ({ area, question }: Place) =>
  hashOf({ area: area.id, packed: pack(area.shared?.(question) ?? question) });

/** The history keeps what a link leaves out, so that a reload and Back lose none of it. */
function withHiddenText(place: Place): Place {
  try {
    const whole = { ...place, question: unpack(place.area.schema, String(history.state)) };
    return hashFor(whole) === hashFor(place) ? whole : place;
  } catch {
    return place;
  }
}

function placeAt(hash: string, areas: readonly [AnyArea, ...AnyArea[]]): Place {
  let area = areas[0];
  try {
    if (hash.length <= 1) return { area, question: draftOf(area) };
    const link = readHash(hash);
    const named = areas.find(({ id }) => id === link.area);
    if (!named) throw new BrokenLink("This link is to a part that the page does not have.");
    area = named;
    if (!link.packed) return { area, question: draftOf(area) };
    return withHiddenText({ area, question: unpack(area.schema, link.packed) });
  } catch (problem) {
    if (!(problem instanceof BrokenLink)) throw problem;
    return { area, question: area.examples[0].question, problem: problem.message };
  }
}

let retry: number | undefined;

function write(place: Place, isNewStep: boolean) {
  const [packed, hash] = [pack(place.question), hashFor(place)];
  store("sessionStorage", draftKey(place.area), packed);
  clearTimeout(retry);
  try {
    history[isNewStep ? "pushState" : "replaceState"](packed, "", hash);
  } catch {
    // Safari refuses changes that come too often, and Chrome drops them in silence.
  }
  if (location.hash !== hash) retry = window.setTimeout(() => write(place, isNewStep), 1000);
}

export function useAddress(areas: readonly [AnyArea, ...AnyArea[]]) {
  const [place, setPlace] = useState(() => placeAt(location.hash, areas));
  const current = useRef(place);
  const lastEdit = useRef(-Infinity);

  useEffect(() => {
    const arrive = (reached: Place) => {
      lastEdit.current = -Infinity;
      setPlace((current.current = reached));
      if (!reached.problem) write(reached, false);
    };
    const follow = () => arrive(placeAt(location.hash, areas));
    arrive(current.current);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [areas]);

  const change = useCallback((changes: object, by: Changer = "user") => {
    const { area, question } = current.current;
    setPlace((current.current = { area, question: { ...question, ...changes } }));
    const isNewBurst = by === "user" && performance.now() > lastEdit.current + burstMilliseconds;
    write(current.current, isNewBurst || by === "new question");
    if (by !== "page") lastEdit.current = by === "user" ? performance.now() : -Infinity;
  }, []);

  // The address may lag behind the question.
  const link = () => new URL(hashFor(current.current), location.href).href;

  return { ...place, change, link };
}
