// CodeMirror, which is loaded only when a program is edited.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { Compartment, Transaction } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import type { Range } from "../parts/fault-range.ts";
import { anyDice } from "./anydice-language.ts";

export interface Shown {
  text: string;
  fault?: Range;
  attributes: Record<string, string>;
}

export class CodeView {
  private readonly view: EditorView;
  private readonly changing = new Compartment();
  private fault?: Range;

  constructor(parent: HTMLElement, hint: string, onChange: (text: string) => void) {
    const extensions = [
      anyDice,
      lineNumbers(),
      history(),
      bracketMatching(),
      placeholder(hint),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      EditorView.lineWrapping,
      EditorView.cspNonce.of("editor"), // as in index.html
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote)))
          onChange(state.doc.toString());
      }),
      this.changing.of([]),
    ];
    this.view = new EditorView({ parent, extensions });
  }

  show({ text, fault, attributes }: Shown) {
    const { view } = this;
    if (text !== view.state.doc.toString())
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: Transaction.remote.of(true),
      });
    this.fault = fault && fault[1] <= view.state.doc.length ? fault : undefined;
    const [from, to] = this.fault ?? [0, 0];
    const line = Decoration.line({ class: "faulty-line" }).range(view.state.doc.lineAt(from).from);
    const word = from < to ? [Decoration.mark({ tagName: "mark" }).range(from, to)] : [];
    const marks = Decoration.set(this.fault ? [line, ...word] : []);
    view.dispatch({
      effects: this.changing.reconfigure([
        EditorView.decorations.of(marks),
        EditorView.contentAttributes.of(attributes),
      ]),
    });
  }

  goToFault() {
    const anchor = this.fault?.[0] ?? 0;
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    this.view.focus();
  }

  destroy() {
    this.view.destroy();
  }
}
