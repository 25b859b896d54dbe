import { useEffect, useRef, useState } from "preact/hooks";
import { factsIn } from "../card-facts.ts";
import { gameOf } from "../commands.ts";
import type { Listing } from "../listing.ts";
import { bothLists, type Question } from "../question.ts";
import type { CardFiles } from "../use-card-files.ts";
import { addressOf, LookUpFailure } from "./client.ts";
import { services, type Wanted } from "./services.ts";

export interface LookUp {
  /** What pressing the button would send, and to whom. */
  disclosure: string;
  isRunning: boolean;
  outcome?: string;
  start: () => void;
  stop: () => void;
}

/** Nothing, if no service knows the game or there is nothing to ask it. */
export function useLookUp(
  question: Question,
  listing: Listing,
  files: CardFiles,
  lacksCards: boolean,
): LookUp | undefined {
  const lists = bothLists(question);
  const [state, setState] = useState<{ lists: string; isRunning?: boolean; outcome?: string }>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), [lists]);

  const service = services[gameOf(question, listing)];
  const factsOf = factsIn(question.cardData);
  const wanted: Wanted = {
    cards: [...listing.commanders, ...listing.cards].filter((card) => !factsOf(card)),
    lists,
    isKept: files.has,
  };
  // Basic Energy needs no data, and a Pokémon may be known by name but not in its printing.
  if (
    !service ||
    (!lacksCards && wanted.cards.every((card) => /Energ(y|ie)\b/.test(card) && service.id === "pokemon"))
  )
    return undefined;

  const run = async () => {
    const { signal } = (running.current = new AbortController());
    const found = new Map<string, Blob>();
    setState({ lists, isRunning: true });
    let outcome: string | undefined = `${service.name} has no more of these cards.`;
    try {
      for await (const [path, json] of service.fetch(wanted, signal))
        found.set(path, new Blob([JSON.stringify(json)]));
    } catch (problem) {
      if (!(problem instanceof LookUpFailure) && !signal.aborted) throw problem;
      outcome = problem instanceof LookUpFailure ? problem.message : undefined;
    } finally {
      if (found.size > 0) files.keep(found);
      setState({ lists, outcome });
    }
  };
  const current = state?.lists === lists ? state : undefined;
  return {
    disclosure: `It ${service.discloses(wanted)} ${new URL(addressOf(service)).hostname}, and sends nothing else. The cards are kept on this device.`,
    isRunning: current?.isRunning ?? false,
    outcome: files.isReading ? undefined : current?.outcome,
    start: () => void run(),
    stop: () => running.current?.abort(),
  };
}
