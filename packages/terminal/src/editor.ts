// pi-tui's Editor edits the text. We draw its rows ourselves, because pi-tui's own screen writes
// to standard output, and erases the scrollback whenever the window is resized.
import { stripVTControlCharacters } from "node:util";
import { CURSOR_MARKER, Editor, ProcessTerminal, TUI, visibleWidth } from "@earendil-works/pi-tui";
import { CAN_DRAW, type Input, listen, PASTE } from "./keyboard.ts";

export * as keyboard from "./keyboard.ts";

export type LineResult = { readonly text: string } | "closed" | "interrupted";

// Where a terminal does not mark a paste, keys that come closer together than this were pasted.
const PASTE_MS = 15;
const LONGEST_SHOWN = 1000;
const NARROWEST = 20;
const TEXT = /^[\P{Cc}\t\r\n]$/u;
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}]/gu;
// The editor would turn a tab into spaces and drop other control codes. It keeps their symbols.
const SYMBOLS = "␀".charCodeAt(0);

/** An editor remembers what was entered in it, for the Up key. */
export function createEditor(): Editor {
  const same = String;
  const list = { selectedPrefix: same, selectedText: same, description: same, scrollInfo: same };
  const editor = new Editor(new TUI(new ProcessTerminal()), {
    // A border is drawn only if it counts the rows that are out of sight.
    borderColor: (border) => (/\d/.test(border) ? border.replaceAll("─", "").trim() : ""),
    selectList: { ...list, noMatch: same },
  });
  editor.focused = true;
  return editor;
}

function insert(editor: Editor, text: string): void {
  const shown = text.replace(/\r\n?/g, "\n").replace(/[^\n -\uffff]/g, (code) => {
    return String.fromCharCode(SYMBOLS + code.charCodeAt(0));
  });
  // The editor shows a long paste as a label.
  if (shown.length > LONGEST_SHOWN) editor.handleInput(PASTE.start + shown + PASTE.end);
  else editor.insertTextAtCursor(shown);
}

function textIn(editor: Editor): string {
  const restore = (symbol: string): string => String.fromCharCode(symbol.charCodeAt(0) - SYMBOLS);
  return editor.getExpandedText().replace(/[␀-␟]/g, restore).trim();
}

/** Prints `prompt`. Gives a function that draws the editor after it, or else all of its text. */
function open(editor: Editor, prompt: string): (isDone?: boolean) => void {
  const columns = (): number => process.stderr.columns || 80;
  const fits = visibleWidth(prompt) + NARROWEST <= columns();
  const margin = fits ? visibleWidth(prompt) : 2;
  process.stderr.write(fits ? prompt : `${prompt}\n`);
  let cursorRow = 0;

  return (isDone) => {
    if (!CAN_DRAW) return;
    const rows = isDone ? editor.getLines() : editor.render(columns() - margin).filter(Boolean);
    const shown = rows.map((row) => bare(row).trimEnd()).join(`\n${" ".repeat(margin)}`);
    let drawn = `${moveTo(cursorRow, margin)}\x1b[J${shown}`;
    if (!isDone) {
      cursorRow = rows.findIndex((row) => row.includes(CURSOR_MARKER));
      const [before = ""] = rows[cursorRow]?.split(CURSOR_MARKER) ?? [];
      drawn += moveTo(rows.length - 1 - cursorRow, margin + visibleWidth(before));
    }
    process.stderr.write(isDone ? `${drawn}\n` : drawn);
  };
}

function bare(row: string): string {
  return stripVTControlCharacters(row.replace(CURSOR_MARKER, "")).replace(UNPRINTABLE, "");
}

function moveTo(rowsUp: number, column: number): string {
  return `${"\x1b[A".repeat(rowsUp)}\x1b[${column + 1}G`;
}

export interface LineOptions {
  /** That of earlier prompts. Without one this is a question, which Ctrl-C and Esc interrupt. */
  readonly editor?: Editor;
  readonly typedAhead?: readonly Input[];
  readonly signal?: AbortSignal;
}

export function editLine(prompt: string, options: LineOptions): Promise<LineResult> {
  const { editor = createEditor(), typedAhead = [], signal } = options;
  const isQuestion = !options.editor;
  if (process.stdin.readableEnded) return Promise.resolve("closed");

  return new Promise((resolve) => {
    let burst = "";
    let isOpen = true;
    const afterBurst = setTimeout(() => {
      // A paste that ends in mid-line waits for Enter, so that you can add your question.
      const isEntered = /[\r\n]$/.test(burst);
      insert(editor, burst.replace(/\r?\n$|\r$/, ""));
      burst = "";
      const { line, col } = editor.getCursor();
      if (isEntered && editor.getLines()[line]?.[col - 1] !== "\\") {
        editor.addToHistory(editor.getText());
        return finish({ text: textIn(editor) });
      }
      // After a backslash, the editor takes Enter for a new line.
      if (isEntered) editor.handleInput("\r");
      draw();
    }, PASTE_MS);

    function onInput(input: Input): void {
      if (!isOpen) return;
      afterBurst.refresh();
      if ("key" in input && TEXT.test(input.key)) {
        burst += input.key;
        return;
      }
      insert(editor, burst);
      burst = "";
      const isEmpty = editor.getText() === "";
      if ("pasted" in input) insert(editor, input.pasted);
      else if (input.key === "\x03") finish(isQuestion || isEmpty ? "interrupted" : { text: "" });
      else if (input.key.endsWith("\x1b") && isQuestion) finish("interrupted");
      else if (input.key === "\x04" && isEmpty) close();
      else editor.handleInput(input.key);
    }

    function finish(result: LineResult): void {
      isOpen = false;
      clearTimeout(afterBurst);
      process.stdin.off("end", close);
      signal?.removeEventListener("abort", close);
      release();
      draw(true);
      editor.setText("");
      resolve(result);
    }

    function onResume(): void {
      draw = open(editor, prompt);
      draw();
    }

    const close = (): void => finish("closed");
    process.stdin.on("end", close);
    signal?.addEventListener("abort", close);
    const release = listen({ isRaw: CAN_DRAW, onInput, onResume });
    let draw = open(editor, prompt);
    for (const input of typedAhead) onInput(input);
  });
}
