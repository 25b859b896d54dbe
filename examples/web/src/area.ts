import type { FunctionComponent } from "preact";
import type * as v from "valibot";

/** For Back, a user's quick edits are one step, a whole new question is always one, and the page's own change is none. */
export type Changer = "user" | "new question" | "page";

export interface AreaProps<Question> {
  question: Question;
  change: (changes: Partial<Question>, by?: Changer) => void;
}

interface Example<Question> {
  name: string;
  question: Question;
}

export interface Area<Question> {
  /** In links, so it never changes. */
  id: string;
  name: string;
  /** An SVG path on a grid of 24. */
  icon: string;
  schema: v.GenericSchema<unknown, Question>;
  /** It opens on the first. */
  examples: readonly [Example<Question>, ...Example<Question>[]];
  /** What a link carries: the question without the text that is not on the screen. */
  shared?: (question: Question) => Question;
  View: FunctionComponent<AreaProps<Question>>;
}

export type AnyArea = Area<object>;

/** The page gives an area only questions that its own schema has passed. */
export function defineArea<Question extends object>(area: Area<Question>): AnyArea {
  return area as unknown as AnyArea;
}
