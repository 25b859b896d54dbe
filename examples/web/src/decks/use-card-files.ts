// Public card files run to hundreds of megabytes, so they stay on this device. The question takes only the
// items that its lists need, which keeps answers quick and links whole.

import { del, get, set } from "idb-keyval";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AreaProps } from "../area.ts";
import { send } from "../engine/pool.ts";
import type { Failure, Reply } from "../engine/protocol.ts";
import { each } from "../engine/settings.ts";
import { listFiles, type Question } from "./question.ts";

/** By path. */
type Files = ReadonlyMap<string, Blob>;

export interface CardFiles {
  /** The files and folders that were picked. */
  sources: string[];
  isReading: boolean;
  failure?: Failure;
  add: (files: File[]) => void;
  clear: () => void;
  stopReading: () => void;
  /** To call when the user changes a list. A link keeps the card data that it came with. */
  refresh: () => void;
}

const key = "exodds card files 1";
const sourcesOf = (files: Files) => [...new Set([...files.keys()].map((path) => path.replace(/\/.*/, "")))];

async function itemsFor(lists: string[], files: Files, signal: AbortSignal): Promise<Reply<string>> {
  const items = new Set<string>();
  for (const list of lists.filter((text) => text.trim() !== "")) {
    const reply = await send(
      {
        kind: "ask",
        program: "deck",
        command: "list",
        given: [["file", listFiles[0]]],
        // As saved options, another game's files are passed over and not refused.
        saved: each("--card-data", sourcesOf(files)),
        files: { [listFiles[0]]: list },
        wantsCardsUsed: true,
      },
      { blobs: files, signal },
    );
    if (reply.failure && reply.failure.source !== listFiles[0]) return reply;
    for (const item of reply.result?.cardsUsed ?? []) items.add(item);
  }
  return { result: [...items].join("\n") };
}

export function useCardFiles({ question, change }: AreaProps<Question>): CardFiles {
  const [files, setFiles] = useState<Files>(new Map());
  const [isDue, setIsDue] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  const kept = useRef<Files | undefined>(undefined);
  const { list, secondList } = question;
  const isReading = isDue && files.size > 0;

  useEffect(() => {
    get<Files>(key).then(
      (stored) => {
        kept.current = stored;
        if (stored) setFiles(stored);
      },
      () => undefined,
    );
  }, []);

  useEffect(() => {
    if (!isReading) return;
    const abandon = new AbortController();
    const read = async () => {
      const reply = await itemsFor([list, secondList ?? ""], files, abandon.signal);
      // Only files that could be read are worth keeping. Without storage they last until a reload.
      if (!reply.failure && kept.current !== files) {
        kept.current = files;
        await set(key, files).catch(() => undefined);
        if (abandon.signal.aborted) return;
      }
      setFailure(reply.failure);
      setIsDue(false);
      if (reply.failure) return;
      change(
        reply.result === "" ? { cardData: "" } : { cardData: reply.result, facts: [], stages: [] },
        "page",
      );
    };
    const timer = setTimeout(() => void read(), 300);
    return () => {
      clearTimeout(timer);
      abandon.abort();
    };
  }, [isReading, files, list, secondList, change]);

  return {
    sources: sourcesOf(files),
    isReading,
    failure,
    add: (added) => {
      const isWanted = ({ webkitRelativePath: path }: File) =>
        path === "" || (/\.jsonl?$/.test(path) && !/\/(\.|node_modules\/)/.test(path));
      const next = new Map(
        failure ? [...files].filter(([path]) => !path.startsWith(failure.source ?? "")) : files,
      );
      for (const file of added.filter(isWanted)) next.set(file.webkitRelativePath || file.name, file);
      setFailure(added.some(isWanted) ? undefined : { message: "this folder has no JSON file of cards" });
      del(key).catch(() => undefined);
      setFiles(next);
      setIsDue(true);
    },
    clear: () => {
      del(key).catch(() => undefined);
      setFiles(new Map());
      setFailure(undefined);
      change({ cardData: "" });
    },
    stopReading: () => setIsDue(false),
    refresh: () => {
      setIsDue(true);
      // The excerpt was for another list, and the command would refuse one of another game.
      if (files.size > 0) change({ cardData: "" }, "page");
    },
  };
}
