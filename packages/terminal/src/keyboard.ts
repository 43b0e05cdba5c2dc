import { writeSync } from "node:fs";
import { StdinBuffer } from "@earendil-works/pi-tui";
import { onExit } from "signal-exit";

/** One key, as the terminal sends it, or else a whole paste. */
export type Input = { readonly key: string } | { readonly pasted: string };

export interface KeyListener {
  /** `false` leaves echo and editing to the terminal, which then sends whole lines. */
  readonly isRaw: boolean;
  onInput(input: Input): void;
  /** Called after Ctrl-Z and `fg`, when the shell has written over the screen. */
  onResume?(): void;
}

export const CAN_DRAW = process.stderr.isTTY && process.env.TERM !== "dumb";
// In bracketed paste mode, a terminal marks the start and the end of whatever is pasted.
export const PASTE = {
  on: "\x1b[?2004h",
  off: "\x1b[?2004l",
  start: "\x1b[200~",
  end: "\x1b[201~",
};

// Module-level state, because a process has only one stdin.
const keys = new StdinBuffer({ timeout: 50 });
let listener: KeyListener | undefined;
let forgetExit = (): void => {};
/** Whether a paste has begun, and its end has yet to arrive. */
export let isPasting = false;

keys.on("data", (key) => (key === "\x1a" ? suspend() : listener?.onInput({ key })));
keys.on("paste", (pasted) => {
  isPasting = false;
  listener?.onInput({ pasted });
});

function onData(data: string): void {
  if (data.includes(PASTE.start)) isPasting = true;
  // Ctrl-C on its own was typed, and is the way out of a paste whose end never comes.
  if (data === "\x03") {
    isPasting = false;
    keys.clear();
  }
  keys.process(data);
}

/** Sends the keyboard to `next`. Gives a function that hands it back to whoever had it before. */
export function listen(next: KeyListener): () => void {
  const before = listener;
  handTo(next);
  return () => handTo(before);
}

function handTo(next: KeyListener | undefined): void {
  if (next && !listener) {
    process.stdin.setEncoding("utf8").on("data", onData).resume();
    process.on("SIGCONT", onContinue);
    // This runs on a fatal signal too, which would otherwise leave the shell in our modes.
    forgetExit = onExit(() => setRaw(false));
  }
  if (!next) {
    process.stdin.off("data", onData).pause();
    process.off("SIGCONT", onContinue);
    forgetExit();
  }
  listener = next;
  setRaw(next?.isRaw === true);
}

function setRaw(isRaw: boolean): void {
  if (isRaw === process.stdin.isRaw) return;
  try {
    process.stdin.setRawMode(isRaw);
    if (CAN_DRAW) writeSync(process.stderr.fd, isRaw ? PASTE.on : PASTE.off);
  } catch {
    // The terminal has been closed, so there is nothing to set.
  }
}

/** In raw mode Ctrl-Z is only a key, so we do what the terminal would have done. */
function suspend(): void {
  if (process.platform === "win32") return;
  setRaw(false);
  // 0 is the whole job. The shell waits for npm, pnpm or tsx, so they must stop as well.
  process.kill(0, "SIGTSTP");
  // With no shell to return to, the system ignores that signal, and no SIGCONT follows.
  setRaw(listener?.isRaw === true);
}

function onContinue(): void {
  // Off first: after a stop that came from outside, Node believes that raw mode is still on.
  setRaw(false);
  setRaw(listener?.isRaw === true);
  listener?.onResume?.();
}
