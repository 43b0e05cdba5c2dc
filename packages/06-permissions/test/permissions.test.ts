import { rmSync, writeFileSync } from "node:fs";
import type { Need, Tool } from "@byhand/04-four-tools/tool.ts";
import { call } from "@byhand/practice";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { TOOLS } from "../src/stage.ts";
import { ALWAYS, NO, openStage, turn, user, write, YES } from "./open-stage.ts";

const read = call("read_file", { path: "a.txt" });
const feed = call("feed", { grams: 20 });

/** A tool of the learner's own, which the permission code has never heard of. */
function newTool(...needs: Need[]) {
  const run = vi.fn(async () => ({ text: "Fed." }));
  const input = z.object({ grams: z.number() });
  const tool: Tool = { name: "feed", description: "Feeds him.", input, needs, run };
  return { run, tools: [...TOOLS, tool] };
}

describe("allow", () => {
  test("write without asking when the settings allow it", async () => {
    const { begin, onDisk } = await openStage(turn(write("a.txt")));
    const { approve, questions } = user();
    await begin({ approve, permissions: { write: "allow" } }).ask("Go");
    expect([onDisk("a.txt"), questions]).toEqual(["new\n", []]);
  });
});

describe("ask", () => {
  test("ask before writing, and write only after the yes", async () => {
    const { begin, onDisk } = await openStage(turn(write("a.txt")));
    const whileAsked: unknown[] = [];
    async function approve() {
      whileAsked.push(onDisk("a.txt"));
      return YES;
    }
    await begin({ approve }).ask("Go");
    expect([whileAsked, onDisk("a.txt")]).toEqual([["old\n"], "new\n"]);
  });

  test("show the user the real path, and the text that will be stored", async () => {
    const { begin, onDisk } = await openStage(turn(write("x/../a.txt")), { "a.txt": "old\r\n" });
    const { approve, questions } = user(YES);
    await begin({ approve }).ask("Go");
    const change = { path: "a.txt", before: "old\r\n", after: onDisk("a.txt") };
    expect(questions).toMatchObject([{ tool: "write_file", needs: ["write"], change }]);
    expect(change.after).toBe("new\r\n");
  });

  test("on a no, change nothing, tell the model why, and let the run go on", async () => {
    const { begin, onDisk, outcomes, sent } = await openStage(turn(write("a.txt"), read));
    const { reason } = await begin(user({ choice: "no", reason: "Use week.txt" })).ask("Go");
    expect([onDisk("a.txt"), reason]).toEqual(["old\n", "answered"]);
    expect(outcomes()).toEqual(["PERMISSION_DENIED", "success"]);
    expect(sent()).toContain("Use week.txt");
  });

  test("do not write if the asking itself fails", async () => {
    const { begin, onDisk, outcomes } = await openStage(turn(write("a.txt")));
    await begin({ approve: () => Promise.reject(new Error("No screen")) }).ask("Go");
    expect([onDisk("a.txt"), outcomes()]).toEqual(["old\n", ["EXECUTION_ERROR"]]);
  });

  test("let a yes cover one call only", async () => {
    const { begin, outcomes } = await openStage(turn(write("a.txt"), write("a.txt", "again")));
    await begin(user(YES, NO)).ask("Go");
    expect(outcomes()).toEqual(["success", "PERMISSION_DENIED"]);
  });

  test("do not ask about a call that would fail anyway", async () => {
    const { begin, outcomes } = await openStage(turn(write("../out.txt"), call("write_file")));
    const { approve, questions } = user(YES, YES);
    await begin({ approve }).ask("Go");
    expect([outcomes(), questions]).toEqual([["ACCESS_DENIED", "INVALID_PARAM"], []]);
  });

  test.each([
    ["changed", "a.txt", "mine\n"],
    ["created", "b.txt", ""],
    ["deleted", "a.txt", undefined],
  ])("refuse the write if the file was %s while the user was asked", async (_, file, mine) => {
    const { begin, at, onDisk, outcomes } = await openStage(turn(write(file)));
    async function approve() {
      if (mine === undefined) rmSync(at(file));
      else writeFileSync(at(file), mine);
      return YES;
    }
    await begin({ approve }).ask("Go");
    expect([onDisk(file), outcomes()]).toEqual([mine, ["CONFLICT"]]);
  });

  test("run no more of a reply's calls once the user has interrupted", async () => {
    const { begin, outcomes } = await openStage(turn(write("a.txt"), read));
    const stop = new AbortController();
    async function approve() {
      stop.abort();
      return NO;
    }
    await expect(begin({ approve }).ask("Go", stop.signal)).rejects.toThrow();
    expect(outcomes()).toEqual(["PERMISSION_DENIED", "NOT_RUN"]);
  });
});

describe("always", () => {
  test("stop asking about that tool for the rest of the conversation", async () => {
    const { begin, outcomes } = await openStage([...turn(write("a.txt")), ...turn(write("b.txt"))]);
    const conversation = begin(user(ALWAYS, NO));
    await conversation.ask("Go");
    await conversation.ask("Again");
    expect(outcomes()).toEqual(["success", "success"]);
  });

  test("still ask about another tool with the same need", async () => {
    const { begin, outcomes } = await openStage(turn(write("a.txt"), feed));
    await begin({ ...user(ALWAYS, NO), tools: newTool("write").tools }).ask("Go");
    expect(outcomes()).toEqual(["success", "PERMISSION_DENIED"]);
  });

  test("ask again in another conversation", async () => {
    const { begin, outcomes } = await openStage([...turn(write("a.txt")), ...turn(write("b.txt"))]);
    const { approve } = user(ALWAYS, NO);
    await begin({ approve }).ask("Go");
    await begin({ approve }).ask("Go");
    expect(outcomes()).toEqual(["success", "PERMISSION_DENIED"]);
  });
});

describe("a rule for one call", () => {
  function ruled(...needs: Need[]) {
    const { tools } = newTool(...needs);
    const rulesForCall = async ({ grams }) => ({ write: grams > 50 ? "ask" : "allow" });
    return tools.with(-1, { ...tools.at(-1), rulesForCall });
  }
  const feast = call("feed", { grams: 99 });

  test("spare the question for that call alone", async () => {
    const { begin, outcomes } = await openStage(turn(feed, feast));
    await begin({ tools: ruled("write") }).ask("Go");
    expect(outcomes()).toEqual(["success", "PERMISSION_DENIED"]);
  });

  test('ask although the settings allow it, and after "always"', async () => {
    const { begin, outcomes } = await openStage(turn(feast, feast));
    const permissions = { write: "allow" } as const;
    await begin({ ...user(ALWAYS, NO), permissions, tools: ruled("write") }).ask("Go");
    expect(outcomes()).toEqual(["success", "PERMISSION_DENIED"]);
  });

  test("never allow what is denied, or a need that it does not name", async () => {
    for (const requested of [{ write: "deny" }, { read: "ask" }] as const) {
      const { begin, outcomes } = await openStage(turn(feed));
      await begin({ requested, tools: ruled("read", "write") }).ask("Go");
      expect(outcomes()).toEqual(["PERMISSION_DENIED"]);
    }
  });
});

describe("deny", () => {
  test("do not offer a denied tool, nor name it in an error", async () => {
    const { begin, sent } = await openStage(turn(call("missing")));
    await begin({ requested: { write: "deny" } }).ask("Go");
    expect(sent()).toContain("read_file");
    expect(sent()).not.toContain("write_file");
  });

  test("refuse a denied tool that is called anyway, without asking", async () => {
    const { begin, onDisk, outcomes } = await openStage(turn(write("a.txt")));
    const { approve, questions } = user(YES);
    await begin({ approve, requested: { write: "deny" } }).ask("Go");
    expect([onDisk("a.txt"), outcomes(), questions]).toEqual(["old\n", ["PERMISSION_DENIED"], []]);
  });

  test("with tools off, offer none and run none, even one that needs nothing", async () => {
    const { begin, outcomes, sent } = await openStage(turn(feed));
    await begin({ tools: newTool().tools, requested: { tools: false } }).ask("Go");
    expect(outcomes()).toEqual(["PERMISSION_DENIED"]);
    expect(sent()).not.toContain('"tools"');
  });
});

describe("a new tool needs no change to the permission code", () => {
  test.each<[string, Need[], number, number]>([
    ["run one that only reads", ["read"], 0, 1],
    ["ask about one that reads and writes", ["read", "write"], 1, 0],
    ["refuse one that starts a process", ["write", "process"], 0, 0],
  ])("%s", async (_, needs, asked, ran) => {
    const { begin } = await openStage(turn(feed));
    const { tools, run } = newTool(...needs);
    const { approve, questions } = user(NO);
    await begin({ tools, approve }).ask("Go");
    expect([questions.length, run.mock.calls.length]).toEqual([asked, ran]);
  });

  test("show the arguments of one that has no preview, and run it on a yes", async () => {
    const { begin, outcomes } = await openStage(turn(feed));
    const { approve, questions } = user(YES);
    await begin({ tools: newTool("read", "write").tools, approve }).ask("Go");
    expect(questions).toEqual([{ tool: "feed", needs: ["write"], input: { grams: 20 } }]);
    expect(outcomes()).toEqual(["success"]);
  });
});
