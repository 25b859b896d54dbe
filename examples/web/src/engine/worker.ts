import { Instance, type ByteSource } from "./instance.ts";
import type { Handover, Message, Progress, Reply } from "./protocol.ts";

export interface Job {
  module: WebAssembly.Module;
  message: Message;
  blobs: ReadonlyMap<string, Blob>;
}
export type Report = { progress: Progress } | { reply: Reply<unknown> | Handover; isReusable: boolean };

declare const FileReaderSync: new () => { readAsArrayBuffer: (blob: Blob) => ArrayBuffer };

/** WebAssembly never gives memory back, so a worker that has grown past this is ended. */
const mostMemoryKept = 128 << 20;
const millisecondsBetweenReports = 100;

/** A worker serves one program. */
let engine: Instance | undefined;
let lastReport = 0;

const report = (sent: Report) => postMessage(sent);

function reportProgress(progress: Progress) {
  if (performance.now() < lastReport + millisecondsBetweenReports) return;
  lastReport = performance.now();
  report({ progress });
}

function sourceOf(blob: Blob): ByteSource {
  return (start, end) => new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob.slice(start, end)));
}

async function work({ module, message, blobs }: Job) {
  try {
    engine ??= await Instance.of(module);
    const files = new Map([...blobs].map(([path, blob]) => [path, sourceOf(blob)]));
    lastReport = performance.now();
    const reply = engine.send(message, files, reportProgress);
    report({ reply, isReusable: engine.memorySize <= mostMemoryKept });
  } catch (problem) {
    console.warn(problem);
    const message =
      "the work passed the limit of this browser's memory; ask something smaller, or use the command line";
    report({ reply: { failure: { message } }, isReusable: false });
  }
}

onmessage = (event: MessageEvent<Job>) => void work(event.data);
