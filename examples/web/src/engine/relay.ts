// Shares an estimate's games among workers, as exodds/play/relay.hpp describes.

import type { Answer, Ask, Handover, Reply } from "./protocol.ts";

type Run = (
  message: Ask,
  notes: ReadonlyMap<string, Handover["notes"][number]>,
) => Promise<Reply<Answer> | Handover>;

export async function askInParts(message: Ask, parts: number, run: Run): Promise<Reply<Answer>> {
  const notes = new Map<string, Handover["notes"][number]>();
  const runPart = (part?: number) => run({ ...message, parts, part, notes: [...notes.keys()] }, notes);
  for (let replies = [await runPart()]; ;) {
    for (const reply of replies) {
      if (!("notes" in reply)) return reply;
      for (const note of reply.notes) notes.set(`note ${notes.size}`, note);
    }
    const isPlayed = replies.length > 1;
    replies = isPlayed
      ? [await runPart()]
      : await Promise.all(Array.from({ length: parts }, (_none, part) => runPart(part)));
  }
}
