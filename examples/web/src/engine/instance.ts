// The JavaScript side of examples/web/engine/host.hpp.

import { foldCase } from "./fold-case.ts";
import type { Handover, Message, Progress, Reply, ResultOf } from "./protocol.ts";

/** Gives a file's bytes in a range, which may run past its end. */
export type ByteSource = (start: number, end: number) => Uint8Array;

interface Exports {
  memory: WebAssembly.Memory;
  _initialize: () => void;
  take_message: (size: number) => void;
}

interface Exchange {
  message: Uint8Array;
  sources: ByteSource[];
  onProgress?: (progress: Progress) => void;
  rough?: string;
  reply?: string;
  notes: Handover["notes"];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function bytesOf(bytes: Uint8Array): ByteSource {
  return (start, end) => bytes.subarray(start, end);
}

/** One running copy of the command layer. If `send` throws, the copy is spoilt. */
export class Instance {
  private exports!: Exports;
  private exchange!: Exchange;

  static async of(module: WebAssembly.Module): Promise<Instance> {
    const engine = new Instance();
    const { exports } = await WebAssembly.instantiate(module, engine.imports());
    engine.exports = exports as unknown as Exports;
    engine.exports._initialize();
    return engine;
  }

  get memorySize(): number {
    return this.exports.memory.buffer.byteLength;
  }

  send<Sent extends Message>(
    message: Sent,
    otherFiles: ReadonlyMap<string, ByteSource> = new Map(),
    onProgress?: (progress: Progress) => void,
  ): Reply<ResultOf<Sent>> | Handover {
    const files = new Map(otherFiles);
    for (const [path, text] of Object.entries(message.kind === "ask" ? (message.files ?? {}) : {}))
      files.set(path, bytesOf(encoder.encode(text)));
    // Half of a surrogate pair would be escaped, and then refused as JSON.
    const wellFormed = (_key: string, value: unknown) =>
      typeof value === "string" ? decoder.decode(encoder.encode(value)) : value;
    const json = JSON.stringify({ ...message, files: undefined, paths: [...files.keys()] }, wellFormed);
    this.exchange = { message: encoder.encode(json), sources: [...files.values()], onProgress, notes: [] };
    this.exports.take_message(this.exchange.message.length);
    const reply = JSON.parse(this.exchange.reply ?? "") as Reply<ResultOf<Sent>> | null;
    return reply ?? { notes: this.exchange.notes };
  }

  /** Valid until the memory grows. */
  private view(start: number, size?: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start, size);
  }

  private textAt(start: number, size: number): string {
    return decoder.decode(this.view(start, size));
  }

  private readFile(file: number, offset: number, into: number, room: number): number {
    try {
      const bytes = this.exchange.sources[file]?.(offset, offset + room);
      if (bytes) this.view(into).set(bytes);
      return bytes?.length ?? -1;
    } catch {
      return -1; // the module words the message
    }
  }

  private imports(): WebAssembly.Imports {
    return {
      host: {
        copy_message: (into: number) => this.view(into).set(this.exchange.message),
        reply: (start: number, size: number) => (this.exchange.reply = this.textAt(start, size)),
        read_file: this.readFile.bind(this),
        report_progress: (task: number, size: number, share: number) =>
          this.exchange.onProgress?.({ task: this.textAt(task, size), share, rough: this.exchange.rough }),
        report_rough: (figure: number, size: number) => (this.exchange.rough = this.textAt(figure, size)),
        keep_note: (start: number, size: number) => this.exchange.notes.push(this.view(start, size).slice()),
        fold_case: (start: number, size: number, into: number, room: number) =>
          encoder.encodeInto(foldCase(this.textAt(start, size)), this.view(into, room)).written,
      },
      env: { emscripten_notify_memory_growth: () => undefined },
      // The C library links these, but the commands have no terminal and no environment.
      wasi_snapshot_preview1: {
        environ_sizes_get: (count: number, size: number) => {
          for (const place of [count, size]) this.view(place, 4).fill(0);
          return 0;
        },
        environ_get: () => 0,
        fd_close: () => 0,
      },
    };
  }
}
