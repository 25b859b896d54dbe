// What takes a pasted list to an answer: its cards, and then a question.

import type { AreaProps } from "../area.ts";
import type { Listing } from "./listing.ts";
import type { LookUp } from "./look-up/use-look-up.ts";
import type { Question } from "./question.ts";
import { suggestionsFor } from "./suggestions.ts";

export function LookUpButton({ lookUp }: { lookUp: LookUp }) {
  const { disclosure, isRunning, outcome, start, stop } = lookUp;
  return (
    <div class="look-up">
      <div class="actions">
        <button type="button" class="primary" onClick={isRunning ? stop : start}>
          {isRunning ? "Stop looking up" : "Look up the cards"}
        </button>
        <span role="status">{isRunning ? "Asking…" : outcome}</span>
      </div>
      <p class="hint">{disclosure}</p>
    </div>
  );
}

export function Suggestions({ question, change, listing }: AreaProps<Question> & { listing: Listing }) {
  const suggestions = suggestionsFor(question, listing);
  if (suggestions.length === 0) return null;
  return (
    <div class="actions suggestions" role="group" aria-label="Questions for this list">
      {suggestions.map(([label, changes]) => (
        <button key={label} type="button" onClick={() => change(changes, "new question")}>
          {label}
        </button>
      ))}
      {suggestions.some(([, { groups }]) => groups) && (
        <p class="hint">
          Starters and hand traps are guessed from the cards' text. Change them under Your groups.
        </p>
      )}
    </div>
  );
}
