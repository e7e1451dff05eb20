/** CodeMirror. It is bundled by itself, and fetched only when there is code to edit. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import * as syntax from "@codemirror/language";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { CodeLanguage } from "../../../state/drafts";

const DEEPEST_HANG = 18;
const LANGUAGES = {
  python: [pythonLanguage, syntax.indentUnit.of("    ")],
  javascript: [javascriptLanguage, syntax.indentUnit.of("  ")],
};
const COLOURS = syntax.HighlightStyle.define([
  { tag: tags.keyword, color: "var(--keyword)" },
  { tag: tags.literal, color: "var(--literal)" },
  { tag: tags.comment, color: "var(--accent)" },
]);
const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit" },
  ".cm-content": { caretColor: "var(--ink)" },
  ".cm-gutters": { border: "none", background: "var(--surface)", color: "var(--muted)" },
  ".blamed": { background: "var(--warn-tint)" },
});

/** The line to blame, by its number, until the code changes. */
const blame = StateEffect.define<number>();
const blamed = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const number = effects.find((effect) => effect.is(blame))?.value;
    if (!number) return docChanged || number === 0 ? Decoration.none : marks;
    return Decoration.set(Decoration.line({ class: "blamed" }).range(newDoc.line(number).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** On a phone a long line wraps, under its own start. */
const hanging = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, at) => {
      const { text, from } = doc.line(at + 1);
      const hang = Math.min(text.search(/[^ ]|$/) + 2, DEEPEST_HANG);
      const style = `padding-left: ${hang + 1}ch; text-indent: -${hang}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

/** Left to type over coloured text, Chromium keeps its colour with an inline style, which is refused. */
function replaceSelection({ inputType, data }: InputEvent, view: EditorView): boolean {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  return true;
}

interface Setup {
  source: string;
  language: CodeLanguage;
  onChange(source: string): void;
  onRun(): void;
}

export class Editor {
  #view;

  constructor(host: HTMLElement, { source, language, onChange, onRun }: Setup) {
    const run = () => {
      onRun();
      return true;
    };
    const extensions = [
      [
        lineNumbers(),
        history(),
        blamed,
        hanging,
        EditorView.lineWrapping,
        THEME,
        LANGUAGES[language],
      ],
      [syntax.syntaxHighlighting(COLOURS), syntax.bracketMatching(), syntax.indentOnInput()],
      keymap.of([{ key: "Mod-Enter", run }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ beforeinput: replaceSelection }),
      EditorView.contentAttributes.of({ "aria-label": "Your code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onChange(state.doc.toString());
      }),
    ];
    // In a shadow root its styles are adopted sheets, which the content security policy allows.
    const root = host.attachShadow({ mode: "open" });
    this.#view = new EditorView({ doc: source, root, parent: root, extensions });
  }

  /** An edit that can be undone. */
  show(source: string): void {
    const { state } = this.#view;
    const insert = state.toText(source);
    if (!insert.eq(state.doc))
      this.#view.dispatch({ changes: { from: 0, to: state.doc.length, insert } });
  }

  /** The number of a line, or 0 for none. */
  blame(number: number): void {
    this.#view.dispatch({ effects: blame.of(Math.min(number, this.#view.state.doc.lines)) });
  }

  destroy(): void {
    this.#view.destroy();
  }
}
