// A link is `#v1/AREA/QUESTION`, where the question is JSON, in zlib's format and URL-safe base 64. It spells
// out every field, so that it does not depend on a release's examples. A field added later must be optional.

import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import * as v from "valibot";

const version = 1;
const longestQuestion = 16 << 20; // bytes, once inflated

export interface Link {
  area: string;
  /** Empty for whatever was last asked in that area. */
  packed: string;
}

export class BrokenLink extends Error {}

export function hashOf({ area, packed }: Link): string {
  return `#v${version}/${area}${packed && "/"}${packed}`;
}

export function readHash(hash: string): Link {
  // A chat program may take the punctuation after a link for a part of it.
  const bare = hash.replace(/([.,;:!?)\]'*]|%22|%3E)+$/i, "");
  const [, mark, area = "", packed = ""] = /^#v(\d+)\/([^/]+)\/?(.*)$/.exec(bare) ?? [];
  if (mark === undefined) throw new BrokenLink("This is not a link to a question.");
  if (Number(mark) !== version)
    throw new BrokenLink("This link is from a later release. Close the page's other tabs, and reload it.");
  return { area, packed };
}

export function pack(question: unknown): string {
  const bytes = zlibSync(strToU8(JSON.stringify(question)));
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

const checksumOf = (zlib: Uint8Array) => zlib.subarray(-4).join();

export function unpack<Question>(schema: v.GenericSchema<unknown, Question>, packed: string): Question {
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // What does not fit is dropped, which spoils the checksum.
    const room = new Uint8Array(Math.min(longestQuestion, 1032 * bytes.length));
    const json = unzlibSync(bytes, { out: room });
    // fflate does not check the sum, and one wrong letter can give another valid question.
    if (checksumOf(bytes) !== checksumOf(zlibSync(json, { level: 0 }))) throw new Error("wrong checksum");
    return v.parse(schema, JSON.parse(strFromU8(json)));
  } catch {
    throw new BrokenLink("This link is cut short or damaged, or is from a later release.");
  }
}
