import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send } from "./pool.ts";
import type { Ask, Command, Failure, Message, Progress, ResultOf } from "./protocol.ts";

/** What has become of one message. Nothing here is left over from an earlier one. */
export interface Work<Sent extends Message = Ask> {
  message?: Sent;
  /** "idle" means that there is nothing to send. */
  status: "idle" | "working" | "stopped" | "failed" | "done";
  result?: ResultOf<Sent>;
  failure?: Failure;
  progress?: Progress;
  stop: () => void;
  restart: () => void;
}

interface Run {
  key: string;
  failure?: Failure;
  progress?: Progress;
  result?: unknown;
}

const mostRemembered = 40;
const remembered = new Map<string, unknown>();

function remember(key: string, result: unknown) {
  remembered.set(key, result);
  for (const oldest of [...remembered.keys()].slice(0, -mostRemembered)) remembered.delete(oldest);
}

export function asking(command: Command | undefined, wantsChart = true): Ask | undefined {
  return command && { kind: "ask", ...command, wantsChart };
}

/** Sends a message whenever it changes, and gives up the one before. */
export function useWork<Sent extends Message>(message: Sent | undefined): Work<Sent> {
  const key = message && JSON.stringify(message);
  const [run, setRun] = useState<Run>();
  const [stoppedKey, setStoppedKey] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  const wasSlow = useRef(false);
  const isStopped = key !== undefined && key === stoppedKey;

  useLayoutEffect(() => {
    if (key === undefined || isStopped) return;
    setStoppedKey(undefined);
    setRun({ key, result: remembered.get(key) });
    if (remembered.has(key)) return;
    const abandon = new AbortController();
    const start = async () => {
      const onProgress = (progress: Progress) => {
        wasSlow.current = true;
        // A task that knows its length says more than the budget does.
        setRun((last) => (last?.progress?.task && !progress.task ? last : { key, progress }));
      };
      wasSlow.current = false;
      const reply = await send(JSON.parse(key) as Sent, { signal: abandon.signal, onProgress });
      if (!reply.failure) remember(key, reply.result);
      setRun({ key, ...reply });
    };
    // Quick answers follow every key, and slow ones wait for a pause.
    const timer = setTimeout(() => void start(), wasSlow.current ? 350 : 0);
    return () => {
      clearTimeout(timer);
      abandon.abort();
    };
  }, [key, isStopped, attempt]);

  const current = run?.key === key ? run : undefined;
  const result = (current?.result ?? (key && remembered.get(key))) as ResultOf<Sent> | undefined;
  const unfinished = current?.failure ? "failed" : isStopped ? "stopped" : "working";
  return {
    message,
    status: key === undefined ? "idle" : result ? "done" : unfinished,
    result,
    failure: current?.failure,
    progress: current?.progress,
    stop: () => setStoppedKey(key),
    restart: () => {
      setStoppedKey(undefined);
      setAttempt(attempt + 1);
    },
  };
}

/** The value, or else the last that there was. */
export function useLatest<Value>(value: Value | undefined): Value | undefined {
  const latest = useRef(value);
  latest.current = value ?? latest.current;
  return latest.current;
}
