// Runs messages on a few workers. A static host cannot enable shared memory, so the only way to stop
// WebAssembly is to end its worker.

import chinchirorin from "engines/chinchirorin.wasm?url";
import deck from "engines/deck.wasm?url";
import dice from "engines/dice.wasm?url";
import sutda from "engines/sutda.wasm?url";
import type { Answer, Handover, Message, Program, Progress, Reply, ResultOf } from "./protocol.ts";
import { askInParts } from "./relay.ts";
import { reworded } from "./wording.ts";
import type { Job, Report } from "./worker.ts";

export interface Controls {
  blobs?: ReadonlyMap<string, Blob>;
  /** Once it is aborted, the promise never settles. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const mostIdleWorkers = 3;
/** Most work that is given up ends by itself sooner than a new worker would start. */
const graceMilliseconds = 100;
/** Each holds its own copy of a game's tables, so more would strain a phone's memory. */
const mostParts = 4;

const startWorker = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const urls = { deck, dice, chinchirorin, sutda };
const engines = new Map<Program, { module: Promise<WebAssembly.Module>; idle: Worker[] }>();

/** Not compileStreaming, which fails on a host that does not know the file's type. */
function engineOf(program: Program) {
  const engine = engines.get(program) ?? {
    module: fetch(urls[program])
      .then((response) => response.arrayBuffer())
      .then((bytes) => WebAssembly.compile(bytes)),
    idle: [startWorker()],
  };
  engines.set(program, engine);
  engine.module.catch(() => {
    engines.delete(program);
    for (const worker of engine.idle) worker.terminate();
  });
  return engine;
}

const never = new Promise<never>(() => undefined);

async function runOnWorker(
  message: Message,
  { blobs = new Map<string, Blob>(), signal, onProgress }: Controls,
) {
  const { module, idle } = engineOf(message.program);
  const job: Job = { module: await module, message, blobs };
  if (signal?.aborted) return never;
  const worker = idle.pop() ?? startWorker();
  let isDone = false;
  signal?.addEventListener("abort", () =>
    setTimeout(() => {
      if (!isDone) worker.terminate();
    }, graceMilliseconds),
  );
  return new Promise<Reply<unknown> | Handover>((resolve, reject) => {
    worker.onerror = () => {
      worker.terminate();
      reject(new Error("its worker stopped"));
    };
    worker.onmessage = ({ data }: MessageEvent<Report>) => {
      if ("progress" in data) return signal?.aborted ? undefined : onProgress?.(data.progress);
      isDone = true;
      if (data.isReusable && idle.length < mostIdleWorkers) idle.push(worker);
      else worker.terminate();
      resolve(data.reply);
    };
    worker.postMessage(job);
  });
}

async function replyTo(message: Message, controls: Controls): Promise<Reply<unknown> | Handover> {
  if (message.kind !== "ask") return runOnWorker(message, controls);
  let rough: string | undefined;
  const reply = await askInParts(
    message,
    Math.min(navigator.hardwareConcurrency || 1, mostParts),
    (asked, notes) => {
      const blobs = new Map([
        ...(controls.blobs ?? []),
        ...[...notes].map(([path, note]) => [path, new Blob([note])] as const),
      ]);
      // The first part speaks for all, and only the worker that practised knows the rough figure.
      const onProgress = (progress: Progress) =>
        asked.part
          ? undefined
          : controls.onProgress?.({ ...progress, rough: (rough = progress.rough ?? rough) });
      return runOnWorker(asked, { ...controls, blobs, onProgress }) as Promise<Reply<Answer> | Handover>;
    },
  );
  return reworded(reply);
}

export async function send<Sent extends Message>(
  message: Sent,
  controls: Controls = {},
): Promise<Reply<ResultOf<Sent>>> {
  const reply = await replyTo(message, controls).catch((problem: unknown) => {
    console.warn(problem);
    const advice = "check the connection, and that the browser is from 2023 or later";
    return { failure: { message: `the calculator could not run; ${advice}`, isPassing: true } };
  });
  dispatchEvent(new Event("answered"));
  return controls.signal?.aborted ? never : (reply as Reply<ResultOf<Sent>>);
}
