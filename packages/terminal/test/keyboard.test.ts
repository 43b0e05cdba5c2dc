import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { bundle, openTerminal, type TerminalOptions } from "../src/testing.ts";

const stage = await bundle(new URL("echo-stage.ts", import.meta.url));
const [START, END] = ["\x1b[200~", "\x1b[201~"];
const [ON, OFF] = ["\x1b[?2004h", "\x1b[?2004l"];
const ASKED = "and a reason: ";

async function chat(options?: TerminalOptions) {
  const terminal = await openTerminal(stage, [], options);
  await terminal.waitFor("›");
  async function exchange(keys: string, shown: string) {
    terminal.type(keys);
    await terminal.waitFor(shown);
  }
  const isPasteModeOn = () =>
    terminal.output().lastIndexOf(ON) > terminal.output().lastIndexOf(OFF);
  return { ...terminal, exchange, isPasteModeOn };
}

describe.skipIf(process.platform === "win32")("the keyboard", () => {
  test("a paste in two packets is one prompt, which waits for Enter and comes back with Up", async () => {
    const { type, exchange, waitFor, isPasteModeOn } = await chat();
    expect(isPasteModeOn()).toBe(true);
    type(`why?\x01${START}one\rtwo\r`);
    await sleep(100);
    await exchange(`three\r${END}`, "why?");
    await exchange("\r", String.raw`"one\ntwo\nthree\nwhy?"`);
    await waitFor("›");
    await exchange("\x1b[A\r", String.raw`"one\ntwo\nthree\nwhy?"`);
    await waitFor("›");
    await exchange(`a${START}${"line\r".repeat(300)}${END}\x7f${START}b${END}\r`, 'Got 2: "ab"');
  });

  test("a backslash and Enter, or Alt-Enter, starts a new line", async () => {
    const { exchange } = await chat();
    await exchange("one\\", "one\\");
    await exchange("\r", "one\r\n");
    await exchange("two\x1b\rthree\r", String.raw`Got 13: "one\ntwo\nthree"`);
  });

  test("Esc stops a run and a question, and an arrow key stops nothing", async () => {
    const { exchange, waitFor } = await chat();
    await exchange("wait\r", "Thinking");
    await exchange("\x1b[D", 'Got 4: "wait"');
    for (const [prompt, shown] of [
      ["hang\r", "Thinking"],
      ["ask\r", ASKED],
    ]) {
      await waitFor("›");
      await exchange(prompt, shown);
      await exchange("\x1b", "you interrupted it");
    }
  });

  test("Ctrl-C gets out of a paste whose end never comes", async () => {
    const { exchange, type, exited } = await chat();
    await exchange(`a${START}half`, "a");
    await exchange("\x03", "›");
    type("\x04");
    expect(await exited).toBe(0);
  });

  test("a terminal that cannot be drawn on edits the line itself", async () => {
    const { exchange, output } = await chat({ env: { TERM: "dumb" } });
    await exchange("hi\r", 'Got 2: "hi"');
    expect(output()).not.toContain("\x1b");
  });

  test("pasted control codes stay text, and are never printed", async () => {
    const { exchange, output } = await chat();
    const pasted = "a\t\x03\x04\x1a\x7f\x9b\x1b[2J\x1b[";
    await exchange(`${START}${pasted}${END}\r`, `Got ${pasted.length}: `);
    expect(output()).not.toContain("\x1b[2J");
    expect(output()).not.toContain("\x9b");
  });

  test.for([
    ["marks", START, END],
    ["does not mark", "", ""],
  ])("a long line is not redrawn as it comes, if the terminal %s it", async ([, start, end]) => {
    const { exchange, output } = await chat();
    await exchange(`${start}${"x".repeat(100_000)}${end}\r`, "Got 100000: ");
    expect(output().length).toBeLessThan(100_000);
  });

  test("a paste that began before a question is no answer to it", async () => {
    const { exchange } = await chat();
    await exchange("ask\r", "Thinking");
    await exchange(`${START}y`, "with these arguments?");
    await sleep(700);
    await exchange(END, ASKED);
    await exchange("\r", ASKED);
    await exchange("n\r", "Got no.");
    await exchange("next\r", 'Got 4: "next"');
  });

  test("an answer to a question that never came is no prompt", async () => {
    const { exchange, waitFor, output } = await chat();
    await exchange("wait\r", "Thinking");
    await exchange("y\rNo tests\r", "when you typed it: y");
    await waitFor('Got 8: "No tests"');
    expect(output()).not.toContain("Got 1:");
  });

  test("a mistyped command is never sent, and a prompt may start with a path", async () => {
    const { exchange, waitFor, output } = await chat();
    for (const line of ["/halp", "/Exit", "/compact the tests", "/new chat", "/?"]) {
      await exchange(`${line}\r`, "The commands are /help, /model, /cost, /new, /exit, /compact.");
      await waitFor("›");
    }
    expect(output()).not.toContain("Got ");
    for (const line of ["/etc/hosts is what?", "/tmp is full", "/notes.txt", "// why?"]) {
      await exchange(`${line}\r`, `: "${line}"`);
      await waitFor("›");
    }
  });

  test.for([
    ["/compact", 0, "Compacted"],
    ["/compact the tests", 2, "takes nothing after it"],
    ["/login fails", 0, "Got 12"],
  ] as const)("the lone prompt %j exits %i", async ([prompt, code, shown]) => {
    const { waitFor, exited } = await openTerminal(stage, [prompt]);
    await waitFor(shown);
    expect(await exited).toBe(code);
  });

  test("Ctrl-Z gives the shell back, and fg goes on: at the prompt, in a reply, at a question", async () => {
    const terminal = await chat({ inShell: true });
    const { exchange, waitFor, isPasteModeOn } = terminal;
    async function leaveAndReturn() {
      await exchange("\x1a", "Stopped");
      expect(isPasteModeOn()).toBe(false);
      await exchange("echo $((6 * 7))\r", "42");
      terminal.type("fg\r");
      await expect.poll(isPasteModeOn, { timeout: 30_000 }).toBe(true);
    }

    await exchange("ha", "ha");
    await leaveAndReturn();
    await waitFor("› ha");
    await exchange("ng\r", "Thinking");
    await leaveAndReturn();
    await exchange("\x03", "you interrupted it");
    await waitFor("›");
    await exchange("ask\r", ASKED);
    await leaveAndReturn();
    await waitFor(ASKED);
    await exchange("y\r", "Got yes.");
  });

  test.for([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
    ["SIGINT", 130],
  ] as const)("%s leaves the terminal as it was", async ([signal, code]) => {
    const { kill, exited, output, isPasteModeOn } = await chat();
    kill(signal);
    expect(await exited).toBe(code);
    expect(output()).toContain(ON);
    expect(isPasteModeOn()).toBe(false);
  });
});
