// The code editor, on CodeMirror. A view places it with <code-editor>, and it outlives each drawing of the view.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, undo } from "@codemirror/commands";
import { python, pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting, syntaxTree } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { StyleModule } from "style-mod";

const SYMBOLS = [":", "(", ")", "[", "]", "=", '"', "_"];
// In pixels: the least height of an on-screen keyboard, and the room kept between the caret and the keys.
const LEAST_KEYBOARD = 120;
const CLEARANCE = 12;

// CodeMirror would add a <style> element, which the page's policy forbids. It allows a constructed sheet.
const editorSheet = new CSSStyleSheet();
document.adoptedStyleSheets = [editorSheet, ...document.adoptedStyleSheets];
StyleModule.mount = (_root, modules) => editorSheet.replaceSync(modules.map((each) => each.getRules()).join("\n"));

const markLine = StateEffect.define();
const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line) return Decoration.set(Decoration.line({ class: "cm-fault" }).range(state.doc.line(line).from));
    return line === 0 || docChanged ? Decoration.none : marks;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view = new EditorView();
  #keys = document.createElement("div");
  #names;

  /** `names` are completed as they are typed, each as [name, its parameters]. `onGone` hears that the lab was left. */
  constructor(names, onGone) {
    this.#names = names.map(([label, detail]) => ({ label, detail, type: detail ? "function" : "variable", boost: 1 }));
    this.#keys.className = "code-keys";
    // A key must not take the focus, or the phone's keyboard would close.
    this.#keys.onmousedown = (event) => event.preventDefault();
    // The page's own keys, such as Escape for going back, mean something else here.
    this.#view.dom.addEventListener("keydown", (event) => event.stopPropagation());
    for (const name of ["resize", "scroll"]) visualViewport.addEventListener(name, () => this.#dockKeys());
    visualViewport.addEventListener("resize", () => this.#revealCaret());

    const parts = [this.#view.dom, this.#keys];
    customElements.define(
      "code-editor",
      class extends HTMLElement {
        connectedCallback() {
          this.append(...parts);
        }

        disconnectedCallback() {
          setTimeout(() => parts[0].isConnected || onGone());
        }
      },
    );
  }

  /** Shows other code, with an undo history of its own. An edit is announced as an `input` on <code-editor>. */
  open(code, mostLetters, wordsJson) {
    const words = JSON.parse(wordsJson);
    const extensions = [
      lineNumbers(),
      highlightSpecialChars(), // A stranger's code cannot hide behind invisible or reordering letters.
      history(),
      python(),
      pythonLanguage.data.of({ autocomplete: (context) => this.#complete(context) }),
      indentUnit.of("    "),
      indentOnInput(),
      syntaxHighlighting(classHighlighter),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ icons: false }),
      markedLine,
      keymap.of([
        { key: "Mod-Enter", run: () => this.#announce("run") },
        { key: "Tab", run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.domEventHandlers({ beforeinput: typeOverSelection }),
      EditorState.phrases.of({ Completions: words.code }),
      EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= mostLetters || !this.#announce("too_long")),
      EditorView.contentAttributes.of({ id: "code", "aria-label": words.code, tabindex: "0" }),
      EditorView.updateListener.of((update) => this.#follow(update)),
    ];
    this.#view.setState(EditorState.create({ doc: code, extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
    this.#keys.replaceChildren(
      this.#key("⇥", indentMore, words.indent),
      this.#key("⇤", indentLess, words.unindent),
      ...SYMBOLS.map((symbol) => this.#key(symbol, (view) => type(view, symbol))),
      this.#key("↶", undo, words.undo),
    );
  }

  /** Marks a line until the next edit. Zero marks none. */
  mark(line) {
    const { doc } = this.#view.state;
    const isThere = line >= 1 && line <= doc.lines;
    this.#view.dispatch({ effects: markLine.of(isThere ? line : 0) });
    if (isThere) {
      const { scrollDOM } = this.#view;
      scrollDOM.scrollTop = this.#view.lineBlockAt(doc.line(line).from).top - scrollDOM.clientHeight / 2;
    }
  }

  #complete(context) {
    const word = context.matchBefore(/\w+/);
    const isName = syntaxTree(context.state).resolveInner(context.pos, -1).name === "VariableName";
    return word && isName ? { from: word.from, options: this.#names, validFor: /^\w*$/ } : null;
  }

  #follow({ docChanged, focusChanged, selectionSet, state }) {
    if (docChanged) this.#announce("code", state.doc.toString());
    if (focusChanged) this.#dockKeys();
    if (selectionSet) this.#revealCaret();
  }

  /** Asks the screen for an action, as a field with `data-input` does. CodeMirror forbids changes just now. */
  #announce(action, value = "") {
    const host = this.#view.dom.parentNode;
    queueMicrotask(() => {
      Object.assign(host, { value }).dataset.input = action;
      host.dispatchEvent(new Event("input", { bubbles: true }));
    });
    return true;
  }

  #key(face, command, label) {
    const key = Object.assign(document.createElement("button"), { type: "button", textContent: face, tabIndex: -1 });
    if (label) key.setAttribute("aria-label", label);
    key.onclick = () => {
      this.#view.focus();
      command(this.#view);
    };
    return key;
  }

  /** While a keyboard covers the foot of the page, the row of keys rides on top of it. */
  #dockKeys() {
    const { height, offsetTop, scale } = visualViewport;
    const isCovered = this.#view.hasFocus && innerHeight - height * scale > LEAST_KEYBOARD;
    this.#keys.classList.toggle("docked", isCovered);
    this.#keys.style.top = isCovered ? `${offsetTop + height}px` : "";
  }

  /** The browser keeps the caret above its keyboard, but knows nothing of our keys. */
  #revealCaret() {
    requestAnimationFrame(() => {
      const caret = this.#view.hasFocus && this.#view.coordsAtPos(this.#view.state.selection.main.head);
      if (!caret) return;
      const foot = visualViewport.offsetTop + visualViewport.height - this.#keys.offsetHeight - CLEARANCE;
      if (caret.bottom > foot) scrollBy(0, caret.bottom - foot);
    });
  }
}

/** Chromium would carry the selection's colour over in a `style` attribute, which the page's policy forbids. */
function typeOverSelection({ inputType, data, isComposing }, view) {
  if (inputType !== "insertText" || !data || isComposing || getSelection().isCollapsed) return false;
  document.dispatchEvent(new Event("selectionchange")); // CodeMirror may not have heard of the selection yet.
  type(view, data);
  return true;
}

/** Types as a keyboard would, so that a bracket is closed and a colon mends the indentation. */
function type(view, text) {
  const { from, to } = view.state.selection.main;
  const userEvent = text.length === 1 ? "input.type" : "input.paste";
  const insert = () => view.state.update(view.state.replaceSelection(text), { userEvent, scrollIntoView: true });
  const handlers = view.state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, text, insert))) view.dispatch(insert());
}
