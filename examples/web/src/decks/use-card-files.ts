// Public card files run to hundreds of megabytes, so they stay on this device. The question takes only the
// items that its lists need, which keeps answers quick and links whole.

import { del, get, set } from "idb-keyval";
import { useEffect, useState } from "preact/hooks";
import type { AreaProps } from "../area.ts";
import type { Failure } from "../engine/protocol.ts";
import { isCardFile } from "../parts/file-picker.tsx";
import { readStored, store } from "../parts/storage.ts";
import { itemsFor, sourcesOf, type Files } from "./card-items.ts";
import type { Question } from "./question.ts";

export interface CardFiles {
  /** The files and folders that were picked. */
  sources: string[];
  isReading: boolean;
  failure?: Failure;
  add: (files: File[]) => void;
  /** The same for files that were looked up. */
  keep: (files: Files) => void;
  has: (path: string) => boolean;
  clear: () => void;
  stopReading: () => void;
  /** To call when the user changes a list. A link keeps the card data that it came with. */
  refresh: () => void;
}

/** New files wait under a key of their own until they have been read, so that a wrong one harms no other. */
const keptKey = "exodds card files 1";
const addedKey = "exodds added card files 1";
/** So that a reading goes on after a reload. */
const dueKey = "card files due";
const none: Files = new Map();

/** Without storage, files last until a reload. */
const save = (key: string, files: Files) =>
  (files.size > 0 ? set(key, files) : del(key)).catch(() => undefined);
const load = async (key: string) => (await get<Files>(key).catch(() => undefined)) ?? none;

export function useCardFiles({ question, change }: AreaProps<Question>): CardFiles {
  const [files, setFiles] = useState<{ kept: Files; added: Files }>();
  const [isDue, setIsDue] = useState(readStored("sessionStorage", dueKey) === "yes");
  const [failure, setFailure] = useState<Failure>();
  const { list, secondList, cardData } = question;
  const { kept = none, added = none } = files ?? {};
  const isReading = added.size > 0 || (isDue && kept.size > 0);

  useEffect(() => {
    void Promise.all([load(keptKey), load(addedKey)]).then(([kept, added]) =>
      setFiles((early) => ({ kept, added: new Map([...added, ...(early?.added ?? none)]) })),
    );
  }, []);

  const setDue = (due: boolean) => {
    store("sessionStorage", dueKey, due ? "yes" : "");
    setIsDue(due);
  };
  const setAdded = (next: Files) => {
    void save(addedKey, next);
    setFiles((now) => ({ kept: now?.kept ?? none, added: next }));
  };

  useEffect(() => {
    if (!isReading) return;
    const abandon = new AbortController();
    const read = async () => {
      const all = added.size > 0 ? new Map([...kept, ...added]) : kept;
      const reply = await itemsFor([list, secondList ?? ""], all, abandon.signal);
      if (abandon.signal.aborted) return;
      const faulty = reply.failure?.source ?? "";
      if (reply.failure || added.size > 0) setFailure(reply.failure);
      if (added.size > 0) {
        // A kept file that can no longer be read must not bar the new ones.
        const isKeptsFault = kept.has(faulty) && !added.has(faulty);
        const next = !reply.failure
          ? { kept: all, added: none }
          : isKeptsFault
            ? { kept: new Map([...kept].filter(([path]) => path !== faulty)), added }
            : { kept, added: none };
        await Promise.all([next.kept !== kept && save(keptKey, next.kept), save(addedKey, next.added)]);
        setFiles(next);
        if (reply.failure) return;
      }
      setDue(false);
      if (reply.failure || reply.result === cardData) return;
      change(
        reply.result === ""
          ? { cardData: "" }
          : { cardData: reply.result, facts: [], stages: [], blanks: [] },
        "page",
      );
    };
    const timer = setTimeout(() => void read(), added.size > 0 ? 0 : 300);
    return () => {
      clearTimeout(timer);
      abandon.abort();
    };
  }, [isReading, kept, added, list, secondList, cardData, change]);

  return {
    sources: sourcesOf(new Map([...kept, ...added])),
    isReading,
    failure,
    add: (picked) => {
      const wanted = picked.filter(
        ({ webkitRelativePath: path }) =>
          path === "" || (isCardFile(path) && !/\/(\.|node_modules\/)/.test(path)),
      );
      setFailure(wanted.length > 0 ? undefined : { message: "this folder has no JSON file of cards" });
      setAdded(
        new Map([...added, ...wanted.map((file) => [file.webkitRelativePath || file.name, file] as const)]),
      );
    },
    keep: (found) => setAdded(new Map([...added, ...found])),
    has: (path) => kept.has(path),
    clear: () => {
      for (const key of [keptKey, addedKey]) void save(key, none);
      setFiles({ kept: none, added: none });
      setFailure(undefined);
      change({ cardData: "" });
    },
    stopReading: () => {
      setDue(false);
      setAdded(none);
    },
    refresh: () => setDue(true),
  };
}
