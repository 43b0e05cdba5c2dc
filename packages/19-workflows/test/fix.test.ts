import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { undoLast } from "@byhand/17-undo/undo/take-back.ts";
import { isEvent } from "@byhand/core/events";
import { makeFolder, TOKEN } from "@byhand/core/testing";
import { respond, type Step, say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createStage, type Setup } from "../src/stage.ts";

const half = (body: string) => `export function half(n) {\n  ${body};\n}\n`;
const BUGGY = half("return n / 3");
const JUDGE = `import { half } from "./half.mjs";\nif (half(8) !== 4) throw new Error("Got " + half(8));\n`;
const give = (code: string) => say(`Here.\n\`\`\`js\n${code}\`\`\``);
const [right, wrong] = [give(half("return n / 2")), give(half("return n / 4"))];

async function open(script: Step[], more: Partial<Setup> = {}, files = {}) {
  const bench = await scripted(script, { "half.mjs": BUGGY, "judge.mjs": JUDGE, ...files });
  const setup: Setup = {
    ...bench,
    permissions: { write: "allow", process: "ask" },
    approve: async () => ({ choice: "yes" }),
    undoHome: makeFolder(),
    ...more,
  };
  const stage = await createStage(setup);
  onTestFinished(() => stage.close?.());
  const at = (file: string) => path.join(bench.workspace.root, file);
  return {
    ...bench,
    at,
    ask: stage.ask,
    fix: (tries?: number, signal?: AbortSignal, command = "node judge.mjs") =>
      stage.fix(command, tries, signal),
    undo: () => undoLast(setup),
    disk: (file = "half.mjs") => readFileSync(at(file), "utf8"),
    calls: () => bench.events.flatMap((event) => (event.type === "tool_call" ? event.name : [])),
    sent: () => bench.server.requests.map(({ body }) => body.messages.at(-1).content),
  };
}

describe("a fix", () => {
  test("runs, reads, asks once, edits and runs again, and gives the change", async () => {
    const { fix, calls, disk, events, server } = await open([right]);
    expect(await fix()).toEqual({
      reason: "answered",
      answer: expect.stringContaining("does not prove a fix"),
      changes: [{ path: "half.mjs", before: BUGGY, after: disk() }],
    });
    expect(disk()).toBe(half("return n / 2"));
    expect(calls()).toEqual(["run_command", "read_file", "read_file", "edit_file", "run_command"]);
    expect(server.requests.map(({ body }) => body.tools)).toEqual([undefined]);
    expect(events.filter(({ type }) => type === "reply")).toHaveLength(1);
    expect(events.every(isEvent)).toBe(true);
  });

  test("a command that passes needs no model, and leaves nothing to undo", async () => {
    const { fix, sent, undo } = await open([], {}, { "judge.mjs": "" });
    expect([(await fix()).reason, sent()]).toEqual(["answered", []]);
    await expect(undo()).rejects.toThrow("nothing to undo");
  });

  test("the second try hides the code, and the third has the old code and what failed", async () => {
    const { fix, sent, disk, undo } = await open([wrong, give(half("return n / 5")), right]);
    expect((await fix()).reason).toBe("answered");
    expect(sent()[0]).not.toContain("n / 4");
    expect(sent()[1]).toContain(half("return ???"));
    expect(sent()[1]).not.toContain("n /");
    expect(sent()[2]).toMatch(/still wrong.*n \/ 4.*half.mjs.*n \/ 3/s);
    await undo();
    expect(disk()).toBe(BUGGY);
    await expect(undo()).rejects.toThrow("nothing to undo");
  });

  test("of the blanks that were filled in, only the line that mends it is kept", async () => {
    const guarded = (check: string, by: number) =>
      half(`if (${check}) return 0;\n  return n / ${by}`);
    const files = { "half.mjs": guarded("n < 0", 3) };
    const { fix, disk } = await open([say("No idea."), give(guarded("!n", 2))], {}, files);
    expect([(await fix()).reason, disk()]).toEqual(["answered", guarded("n < 0", 2)]);
  });

  test("no change, or one that failed before, costs a try but no run", async () => {
    const { fix, calls, disk } = await open([wrong, wrong, give(BUGGY), say("No idea.")]);
    expect([(await fix(4)).reason, disk()]).toEqual(["not_fixed", BUGGY]);
    expect(calls().filter((name) => name === "run_command")).toHaveLength(2);
  });

  test("it keeps CRLF and a secret, and sends no secret or absolute path", async () => {
    const saved = (text: string) => `const key = "${TOKEN}";\n${text}`.replaceAll("\n", "\r\n");
    const files = { "half.mjs": saved(half("return key && n / 3")) };
    const { fix, sent, disk, at } = await open([give(half("return key && n / 2"))], {}, files);
    await fix();
    expect(disk()).toBe(saved(half("return key && n / 2")));
    expect(sent()[0]).toContain("secret hidden");
    expect(sent()[0]).not.toContain(TOKEN);
    expect(sent()[0]).not.toContain(at("."));
  });

  test("in a file of several pages it sends only what the test uses, and loses nothing", async () => {
    const others = [...Array(900).keys()]
      .map((n) => `export const other${n} = () => ${n};\n`)
      .join("");
    const { fix, sent, disk } = await open([right], {}, { "half.mjs": others + BUGGY });
    await fix();
    expect(sent()[0]).not.toContain("other");
    expect(disk()).toBe(others + half("return n / 2"));
  });

  test("a reply that rambles is cut off, and its code and its tokens still count", async () => {
    const rambling = say(`\`\`\`\n${half("return n / 2")}\`\`\`\n${"But wait. ".repeat(500)}`);
    const { fix, events } = await open([rambling]);
    expect((await fix(1)).reason).toBe("answered");
    const { text, usage } = events.find(({ type }) => type === "reply");
    expect(text.length).toBeLessThan(1000);
    expect(usage.outputTokens).toBeGreaterThan(100);
  });

  test("a rate limit is waited for", async () => {
    const { fix } = await open([respond(429, {}, { "retry-after": "0" }), right]);
    expect((await fix(1)).reason).toBe("answered");
  });

  test("the user's conversation holds nothing of it", async () => {
    const { fix, ask, server } = await open([right, say("Hello.")]);
    await fix();
    await ask("Hi.");
    expect(server.requests[1].body.messages.map(({ role }) => role)).toEqual(["system", "user"]);
  });
});

describe("the files are as they were", () => {
  test("after every try has failed, with what the command made too", async () => {
    const judge = `import fs from "node:fs";\nfs.appendFileSync("log.txt", "x");\n${JUDGE}`;
    const { fix, disk, at, undo } = await open([wrong], {}, { "judge.mjs": judge });
    expect([(await fix(1)).reason, disk()]).toEqual(["not_fixed", BUGGY]);
    expect(existsSync(at("log.txt"))).toBe(false);
    await expect(undo()).rejects.toThrow("nothing to undo");
  });

  test("with no checkpoints kept, and no temporary folder is left", async () => {
    const { fix, disk, at } = await open([wrong], { undoHome: undefined });
    mkdirSync(at("../tmp"));
    for (const name of ["TMPDIR", "TEMP"]) vi.stubEnv(name, at("../tmp"));
    onTestFinished(() => void vi.unstubAllEnvs());
    expect([(await fix(1)).reason, disk()]).toEqual(["not_fixed", BUGGY]);
    expect(readdirSync(at("../tmp"))).toEqual([]);
  });

  test("after Ctrl-C while a change is being tested", async () => {
    const stop = new AbortController();
    const notices = [];
    const { fix, disk } = await open([give(half("for (;;)"))], {
      onEvent(event) {
        if (event.type === "notice") notices.push(event.message);
        if (event.type === "tool_result" && event.name === "edit_file") {
          setTimeout(() => stop.abort(), 200);
        }
      },
    });
    await expect(fix(1, stop.signal)).rejects.toThrow("aborted");
    expect(disk()).toBe(BUGGY);
    expect(notices.at(-1)).toBe("That try has been taken back.");
  });

  test("after a request fails", async () => {
    const { fix, disk } = await open([wrong, respond(401, {})]);
    await expect(fix()).rejects.toThrow();
    expect(disk()).toBe(BUGGY);
  });

  test("after a change that never ends, which is only a failed try", async () => {
    const sleeps = half("Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)");
    const { fix } = await open([give(sleeps), right], { commandTimeout: 3 });
    expect((await fix()).reason).toBe("answered");
  });

  test("unless the user has changed one meanwhile, and then theirs is kept", async () => {
    const mine = half("return n / 3 /* mine */");
    const edit = () => {
      writeFileSync(opened.at("half.mjs"), mine);
      return right;
    };
    const opened = await open([edit]);
    expect((await opened.fix()).answer).toContain("has changed since");
    expect(opened.disk()).toBe(mine);
  });
});

describe("it stops before any request", () => {
  const no = async () => ({ choice: "no" }) as const;

  test.for<[string, Partial<Setup>, string, string]>([
    ["if the command is refused", { approve: no }, "node judge.mjs", "--allow-command"],
    [
      "if nothing may be written",
      { requested: { write: "deny" } },
      "node judge.mjs",
      "--allow-write",
    ],
    ["if the program is missing", {}, "no-such-program judge.mjs", "did not start"],
    ["at a time limit", { commandTimeout: 0.2 }, 'node -e "for(;;);"', "--command-timeout"],
    ["if no file is named", {}, 'node -e "process.exit(1)"', "no source file"],
    ["if the command names every file", {}, "node judge.mjs half.mjs", "no source file"],
  ])("%s", async ([_name, setup, command, cause]) => {
    const { fix, sent } = await open([], setup);
    const answer = expect.stringContaining(cause);
    expect([await fix(3, undefined, command), sent()]).toEqual([
      { reason: "not_fixed", answer },
      [],
    ]);
  });

  test("if the number of tries is no count", async () => {
    await expect((await open([])).fix(0.5)).rejects.toThrow("whole number");
  });
});

test("a no to the edit ends it, with no further try", async () => {
  const { fix, sent, disk } = await open([right], {
    permissions: { write: "ask", process: "ask" },
    approve: async ({ tool }) => ({ choice: tool === "edit_file" ? "no" : "yes" }),
  });
  expect([(await fix()).reason, sent().length, disk()]).toEqual(["not_fixed", 1, BUGGY]);
});
