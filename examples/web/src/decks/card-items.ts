// The items of some card files that some lists need.

import { send } from "../engine/pool.ts";
import type { Reply } from "../engine/protocol.ts";
import { each } from "../engine/settings.ts";
import { listFiles } from "./question.ts";

/** By path. */
export type Files = ReadonlyMap<string, Blob>;

/** The files and folders that were picked. */
export const sourcesOf = (files: Files) => [
  ...new Set([...files.keys()].map((path) => path.replace(/\/.*/, ""))),
];

const unpackedCopies = new WeakMap<Blob, Blob>();

async function unpacked(files: Files): Promise<Reply<Files>> {
  const plain = new Map(files);
  for (const [path, blob] of files) {
    if (!/\.gz$/i.test(path)) continue;
    try {
      const copy =
        unpackedCopies.get(blob) ??
        (await new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob());
      unpackedCopies.set(blob, copy);
      plain.set(path, copy);
    } catch {
      return {
        failure: {
          source: path,
          message: `${path}: this gzip file is cut short or damaged, or there is no room to unpack it`,
        },
      };
    }
  }
  return { result: plain };
}

/** As JSON Lines. The files are read even if no list can be, so that a wrong one is always found out. */
export async function itemsFor(lists: string[], files: Files, signal: AbortSignal): Promise<Reply<string>> {
  const plain = await unpacked(files);
  if (plain.failure) return plain;
  const read = (list: string) =>
    send(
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
      { blobs: plain.result, signal },
    );
  const replies = [];
  for (const list of lists.filter((text) => text.trim() !== "")) replies.push(await read(list));
  const ofFiles = replies.filter(({ failure }) => failure?.source !== listFiles[0]);
  if (ofFiles.length === 0) ofFiles.push(await read("1 card"));
  const items = new Set(ofFiles.flatMap(({ result }) => result?.cardsUsed ?? []));
  const failure = ofFiles.find((reply) => reply.failure)?.failure;
  return failure ? { failure } : { result: [...items].join("\n") };
}
