// The answer in a sentence, and the state of the work behind it.

import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import { useLatest, type Work } from "../engine/use-work.ts";
import { FaultContext, showFault, type Cure } from "./fault.tsx";
import { promptOf } from "./prompts.ts";

export interface Summary {
  figure: string;
  sentence: ComponentChildren;
  /** What the figure rests on, or what to do with it. */
  remarks?: readonly string[];
  picture?: ComponentChildren;
  /** The fraction, or an estimate's interval. */
  detail?: string;
  mark?: "Exact" | "Proven" | "Estimate" | "Rough estimate";
}

export function WorkBar({ work }: { work: Work }) {
  const { status, progress } = work;
  if (status !== "working" && status !== "stopped") return null;
  const percent = progress && Math.floor(100 * progress.share);
  const words = progress?.task
    ? `${progress.task}, ${percent}%`
    : `Working${percent ? `, ${percent}% of the budget` : "…"}`;
  return (
    <div class={`work-bar ${status}`}>
      <span>{status === "stopped" ? "Stopped" : words}</span>
      {status === "working" && (
        <progress aria-label="Progress" value={progress?.task ? progress.share : undefined} />
      )}
      <button type="button" onClick={status === "stopped" ? work.restart : work.stop}>
        {status === "stopped" ? "Start again" : "Stop"}
      </button>
    </div>
  );
}

function Refusal({ work }: { work: Work }) {
  const fault = useContext(FaultContext);
  if (!fault) return null;
  const hasPlace = fault.field !== undefined || fault.missing !== undefined;
  const usual: Cure[] = hasPlace
    ? [["Show me", showFault]]
    : fault.isPassing
      ? [["Try again", work.restart]]
      : [];
  const cures = fault.cures?.length ? fault.cures : usual;
  return (
    <div class={cures === usual ? "refusal" : "refusal with-cures"}>
      <p>
        <strong>{fault.missing ? "One thing first. " : "No answer. "}</strong>
        <span>{fault.missing ? promptOf(fault.missing) : fault.message}</span>
      </p>
      <div class="actions">
        {cures.map(([label, apply]) => (
          <button key={label} type="button" onClick={apply}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

/** `summary` is of the current question, if there is one yet. `prompt` says what to do if nothing is asked. */
export function Lead({
  work,
  summary,
  prompt,
}: {
  work: Work;
  summary: Summary | undefined;
  prompt?: string;
}) {
  const fault = useContext(FaultContext);
  const latest = useLatest(summary);
  const shown = fault || prompt ? undefined : latest;
  const isRough = shown?.mark?.endsWith("stimate");
  return (
    <section class={isRough ? "lead rough" : "lead"} aria-label="Answer">
      <div role="status">
        <Refusal work={work} />
        {!fault && prompt && <p class="prompt">{prompt}</p>}
        {shown && (
          <div class={summary ? "summary" : "summary stale"} inert={!summary}>
            <p class="figure">
              {shown.mark && <span class="mark">{shown.mark}</span>} <strong>{shown.figure}</strong>
              {shown.picture}
            </p>
            <p class="sentence">{shown.sentence}</p>
            {shown.remarks?.map((remark) => (
              <p key={remark} class="remark">
                {remark}
              </p>
            ))}
            {shown.detail && <p class="detail">{shown.detail}</p>}
          </div>
        )}
      </div>
      <WorkBar work={work} />
    </section>
  );
}
