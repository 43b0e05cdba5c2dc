import fs from "node:fs";
import { openLineFile } from "@byhand/core/storage";
import { call, calls, say, use } from "@byhand/practice";
import { afterEach, describe, expect, test, vi } from "vitest";
import { addPrompt, createHistory } from "../src/history.ts";
import { readSession } from "../src/sessions/folder.ts";
import { parseSession } from "../src/sessions/format.ts";
import { makeDesk, namesIn, withSession } from "./desk.ts";

const resume = true;

afterEach(() => void vi.restoreAllMocks());

describe("damage", () => {
  test("cut at any byte, a file gives every whole line, and takes a new one", async () => {
    const desk = makeDesk({ "é.txt": "🐢\n" });
    const two = calls([call("read_file", { path: "é.txt" }), call("list_files")]);
    await desk.ask("Où?", [two, say("Là 🐢")]);
    const file = desk.latest();
    const bytes = fs.readFileSync(file.path);
    const whole = parseSession(bytes).entries;
    const header = bytes.indexOf("\n");

    for (let cut = 0; cut < header; cut++) {
      expect(() => parseSession(bytes.subarray(0, cut))).toThrow("line 1");
    }
    for (let cut = header; cut <= bytes.length; cut++) {
      const { entries, length } = parseSession(bytes.subarray(0, cut));
      const lines = bytes.subarray(0, cut + 1).filter((byte) => byte === 10).length - 1;
      expect(entries).toEqual(whole.slice(0, lines));

      fs.writeFileSync(file.path, bytes.subarray(0, cut));
      const lineFile = openLineFile(file.path, length, () => {});
      const save = (entry) => lineFile.append(JSON.stringify(entry));
      const history = createHistory("", { past: entries, save, close: lineFile.close });
      addPrompt(history, "Go on");
      lineFile.close();
      expect(readSession(file)).toMatchObject({ entries: history.entries, damaged: [] });
    }
  });

  test("a torn last line is reported", async () => {
    const desk = await withSession();
    fs.appendFileSync(desk.latest().path, '{"type":"mess');
    const { notices } = await desk.ask("Again", [say("Yes.")], { resume });
    expect(notices()).toEqual([expect.stringContaining("half written")]);
    expect(desk.kinds().slice(-2)).toEqual(["user", "assistant"]);
  });

  test("a file saved with a byte order mark, CRLF and no last newline loses nothing", async () => {
    const desk = await withSession();
    fs.writeFileSync(desk.latest().path, `\ufeff${desk.text().trim().replaceAll("\n", "\r\n")}`);
    await desk.ask("Again", [say("Yes.")], { resume });
    expect((await desk.ask("More", [say("No.")], { resume })).sent()).toMatch(/Fruit.*Again.*Yes/);
  });

  test("with any one or two lines spoilt, the rest resumes, and the user is told which", async () => {
    const desk = makeDesk();
    const two = calls([call("read_file", { path: "a.txt" }), call("list_files")]);
    await desk.ask("First", [two, say("Fruit.")]);
    await desk.ask("Second", [say("Yes.")], { resume });
    const lines = desk.text().trimEnd().split("\n");

    for (let first = 1; first < lines.length; first++) {
      for (let second = first; second < lines.length; second++) {
        const spoilt = lines.with(first, "oops").with(second, "\0\0\0");
        fs.writeFileSync(desk.latest().path, `${spoilt.join("\n")}\n`);
        const { sent, notices } = await desk.ask("Again", [say("Ok.")], {
          resume,
          wire: "messages",
        });
        for (const word of ["First", "apples", "Fruit.", "Second", "Yes."]) {
          expect(sent().includes(word)).toBe(spoilt.join().includes(word));
        }
        const numbers = [...new Set([first + 1, second + 1])].join(", ");
        expect(notices()).toEqual([expect.stringContaining(`Unreadable lines: ${numbers}.`)]);
        expect(desk.text()).toContain(spoilt.join("\n"));
      }
    }
  });

  test("NUL bytes over a line break lose neither line", async () => {
    const desk = await withSession();
    fs.writeFileSync(desk.latest().path, desk.text().replace(/\n(?=.*Fruit)/, "\0\0\0"));
    expect((await desk.ask("Again", [say("Yes.")], { resume })).sent()).toMatch(/apples.*Fruit/);
  });

  test("a call whose every trace is spoilt is not said to be unstarted", async () => {
    const desk = await withSession();
    fs.writeFileSync(desk.latest().path, desk.text().replace(/\{"type":"call".*/s, "\0\0\0\n"));
    const { sent } = await desk.ask("Again", [say("Yes.")], { resume });
    expect(sent()).toContain("may or may not have happened");
  });

  test.each([
    ["a bad header", '"type":"session"', "oops", "line 1 is damaged"],
    ["a newer version", '"version":4', '"version":5', "needs a newer byhand"],
  ])("%s is refused, and the file is untouched", async (_name, good, bad, cause) => {
    const desk = await withSession();
    const damaged = desk.text().replace(good, bad);
    fs.writeFileSync(desk.latest().path, damaged);
    await expect(desk.open([], { resume: desk.latest().id })).rejects.toThrow(cause);
    expect(desk.text()).toBe(damaged);
  });
});

describe("a full disk", () => {
  /** Writes seven bytes at a time, and fails part of the way through a line that holds `word`. */
  function fillAt(word: string) {
    const { writeSync } = fs;
    function write(descriptor: number, bytes: Buffer, from: number, length: number, at: number) {
      if (from > 0 && bytes.includes(word)) throw new Error("ENOSPC: no space left on device");
      return writeSync(descriptor, bytes, from, Math.min(length, 7), at);
    }
    return vi
      .spyOn(fs, "writeSync")
      .mockImplementation((...args) => Reflect.apply(write, undefined, args));
  }

  test("no call starts without its mark, and the conversation goes on once there is room", async () => {
    const desk = makeDesk();
    const script = [use("write_file", { path: "b.txt", content: "x" }), say("Back.")];
    const { ask, sent } = await desk.open(script, { permissions: { write: "allow" } });
    const disk = fillAt('"type":"call"');
    await expect(ask("Write")).rejects.toThrow(/Cannot save the session: ENOSPC.*\n.*--no-memory/);
    expect(desk.kinds()).toEqual(["session", "user", "assistant"]);
    expect(namesIn(desk.workspace.root)).toEqual(["a.txt"]);

    disk.mockRestore();
    expect((await ask("Again")).answer).toBe("Back.");
    expect(sent()).toContain("NOT_RUN");
    expect(desk.kinds().slice(3)).toEqual(["tool", "user", "assistant"]);
  });

  test("no call starts until its mark has been flushed to the disk", async () => {
    const desk = makeDesk();
    const script = [use("write_file", { path: "b.txt", content: "x" })];
    const { ask } = await desk.open(script, { permissions: { write: "allow" } });
    vi.spyOn(fs, "fdatasyncSync").mockImplementation(() => {
      if (desk.kinds().includes("call")) throw new Error("EIO: i/o error");
    });
    await expect(ask("Write")).rejects.toThrow(/Cannot save the session: EIO/);
    expect(namesIn(desk.workspace.root)).toEqual(["a.txt"]);
  });

  test("an answer is still given, with a warning, and is saved once there is room", async () => {
    const desk = makeDesk();
    const { ask, notices } = await desk.open([say("Hi."), say("Yes.")]);
    const disk = fillAt("Hi.");
    expect((await ask("Hello")).answer).toBe("Hi.");
    expect(notices()).toEqual([expect.stringContaining("Cannot save")]);

    disk.mockRestore();
    await ask("Again");
    expect(desk.kinds()).toEqual(["session", "user", "assistant", "user", "assistant"]);
  });

  test("a session that cannot begin leaves no file", async () => {
    const desk = makeDesk();
    fillAt("version");
    await expect(desk.ask("Hello", [])).rejects.toThrow("Cannot save");
    expect(namesIn(desk.home)).toEqual(["sessions"]);
  });

  test("a home that cannot be made fails before any request", async () => {
    const desk = makeDesk();
    fs.writeFileSync(desk.home, "A file is in the way.");
    const { ask, server } = await desk.open([]);
    await expect(ask("Hello")).rejects.toThrow("BYHAND_HOME");
    expect(server.requests).toEqual([]);
  });
});
