import { spawn } from "node:child_process";
import { once } from "node:events";
import { PassThrough, type Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { readPrompt } from "../src/pipe.ts";
import { bundle, nodeArguments } from "../src/testing.ts";

const stage = await bundle(new URL("echo-stage.ts", import.meta.url));

describe("a prompt and a pipe", () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });

  function openPipe() {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const pipe = new PassThrough();
    const input: { stdin: Readable } = process;
    vi.spyOn(input, "stdin", "get").mockReturnValue(pipe);
    return { pipe, stderr: vi.spyOn(process.stderr, "write").mockReturnValue(true) };
  }

  test.for([
    [["Review", "this"], undefined, "  a\n", "Review this\n\n  a\n"],
    [["Review"], undefined, " \n", "Review"],
    [[], "Default", "Piped", "Piped"],
    [[], "Default", "", "Default"],
    [[], undefined, "", ""],
    [[""], undefined, "Piped", ""],
  ] as const)("%j, or else %j, with %j piped in", async ([words, fallback, piped, prompt]) => {
    openPipe().pipe.end(piped);
    expect(await readPrompt(words, {}, fallback)).toBe(prompt);
  });

  test("a command that starts late, and then pauses for long, is read to its end", async () => {
    const { pipe } = openPipe();
    const prompt = readPrompt(["Review"], {});
    await vi.advanceTimersByTimeAsync(4000);
    pipe.write("one ");
    await vi.advanceTimersByTimeAsync(60_000);
    pipe.end("two");
    expect(await prompt).toBe("Review\n\none two");
  });

  test("with no other prompt, a pipe is waited for however long it takes", async () => {
    const { pipe, stderr } = openPipe();
    const prompt = readPrompt([], {});
    await vi.advanceTimersByTimeAsync(60_000);
    pipe.end("Late");
    expect(await prompt).toBe("Late");
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining("Waiting"));
  });

  test("a pipe that stays open and silent is closed and left out, with a notice", async () => {
    const { pipe, stderr } = openPipe();
    const stdout = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    const prompt = readPrompt(["Review"], { json: true });
    await vi.advanceTimersByTimeAsync(5000);
    expect(await prompt).toBe("Review");
    // Left open, it would keep the process alive after its answer.
    expect(pipe.destroyed).toBe(true);
    expect(stdout.mock.calls.map(([line]) => JSON.parse(`${line}`).type)).toEqual(["notice"]);
    expect(stderr).toHaveBeenCalledWith(expect.stringContaining("left out of the prompt"));
  });

  test.for([
    ["over 1 MiB", Buffer.alloc(1024 * 1024 + 1, "a")],
    ["not text", Buffer.from([137, 80, 78, 71, 0, 0, 0, 13, 0, 1])],
  ] as const)("a pipe that is %s is refused", async ([words, bytes]) => {
    openPipe().pipe.end(bytes);
    await expect(readPrompt(["Review"], {})).rejects.toThrow(words);
  });
});

test.for([
  ["give up", 3],
  ["Hi", 0],
] as const)(
  "a reader that stops listening to %j leaves the exit code %i",
  async ([prompt, code]) => {
    const args = nodeArguments(stage, ["--json", prompt]);
    const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
    child.stdout.destroy();
    const [stderr] = await Promise.all([text(child.stderr), once(child, "close")]);
    expect(stderr).not.toContain("EPIPE");
    expect(stderr.includes("Three")).toBe(prompt === "give up");
    expect(child.exitCode).toBe(code);
  },
);
