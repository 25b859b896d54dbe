import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

const tokens = [
  [/^"[^"]*"?/, "string"],
  [/^(output|named|function|result|loop|over|if|else|set|to|legacy)(?![a-z])/, "keyword"],
  [/^\d+|^d(?![a-z])/, "number"],
  [/^[A-Z_]+/, "variableName"],
] as const;

const language = StreamLanguage.define({
  startState: () => ({ isInComment: false }),
  token(stream, state) {
    if (state.isInComment || stream.eat("\\")) {
      stream.eatWhile(/[^\\]/);
      state.isInComment = !stream.eat("\\");
      return "comment";
    }
    const found = tokens.find(([pattern]) => stream.match(pattern));
    if (!found && !stream.eatWhile(/[a-z]/)) stream.next();
    return found?.[1] ?? null;
  },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)", fontStyle: "italic" },
  { tag: tags.keyword, color: "var(--accent)", fontWeight: "700" },
  { tag: tags.string, color: "var(--caution)" },
  { tag: tags.number, color: "var(--danger)" },
  { tag: tags.variableName, color: "var(--variable)" },
]);

export const anyDice = [language, syntaxHighlighting(colours)];
