import { readFileSync } from "node:fs";
import path from "node:path";
import { listSessions } from "@byhand/12-sessions/sessions/folder.ts";
import { tally, usageIn } from "@byhand/core";
import { isEvent } from "@byhand/core/events";
import { makeFolder } from "@byhand/core/testing";
import { hang, respond, type Step, say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { createStage, type Setup, TOOLS } from "../src/stage.ts";

const FILES = { "a.txt": "apples\n", ".env": "SECRET", "AGENTS.md": "Call him Sir." };
const explore = use("explore", { question: "What is in a.txt?" });
const read = use("read_file", { path: "a.txt" });
const reads = (count: number) =>
  [...Array(count).keys()].map((n) => use("search_files", { pattern: `word ${n}` }));

async function open(script: Step[], more: Partial<Setup> = {}) {
  const bench = await scripted(script, FILES);
  const stage = await createStage({ ...bench, stream: false, ...more });
  onTestFinished(() => stage.close?.());
  const inner = () =>
    bench.events.flatMap((event) => (event.type === "subagent" ? event.event : []));
  return {
    ...bench,
    ...stage,
    inner,
    innerOutcomes: () =>
      inner().flatMap((event) =>
        event.type === "tool_result" ? (event.code ?? event.status) : [],
      ),
    sent: (index: number) => JSON.stringify(bench.server.requests.at(index)?.body),
    offered: (index: number) =>
      bench.server.requests[index].body.tools?.map((tool) => tool.function.name),
  };
}

async function run(script: Step[], more: Partial<Setup> = {}) {
  const stage = await open(script, more);
  return { ...stage, ...(await stage.ask("My own prompt.")) };
}

describe("a subagent", () => {
  test("it starts from the question alone, each time", async () => {
    const script = [explore, read, say("Fruit."), explore, say("Again."), say("Done.")];
    const { server } = await run(script);
    for (const { body } of [server.requests[1], server.requests[4]]) {
      expect(body.messages).toEqual([
        { role: "system", content: expect.not.stringContaining("Call him Sir") },
        { role: "user", content: "What is in a.txt?" },
      ]);
    }
  });

  test("it can only read, and cannot explore, whatever its parent may do", async () => {
    const mail = { name: "mail", description: "Mails.", input: z.object({}), run: vi.fn() };
    const tries = [use("write_file", { path: "b", content: "" }), use("mail"), explore];
    const { offered, innerOutcomes } = await run([explore, ...tries, say("No."), say("No.")], {
      tools: [...TOOLS, { ...mail, needs: ["read", "external"] }],
      permissions: { write: "allow", process: "allow", external: "allow" },
    });
    expect(offered(1)).toEqual(["read_file", "list_files", "search_files"]);
    expect(innerOutcomes()).toEqual(["UNKNOWN_TOOL", "UNKNOWN_TOOL", "UNKNOWN_TOOL"]);
  });

  test("it meets its parent's permission check and sandbox", async () => {
    const approve = vi.fn(async ({ input }) => ({ choice: input.path === "a.txt" ? "no" : "yes" }));
    const tries = [read, use("read_file", { path: ".env" })];
    const { innerOutcomes } = await run([explore, ...tries, say("No."), say("No.")], {
      permissions: { read: "ask" },
      approve,
    });
    expect(innerOutcomes()).toEqual(["PERMISSION_DENIED", "ACCESS_DENIED"]);
  });

  test("at its cap it reports what it has, as partial", async () => {
    const { outcomes, told, offered, sent } = await run([
      explore,
      read,
      ...reads(9),
      say("So far, apples."),
      say("Apples."),
    ]);
    expect(outcomes()).toEqual(["partial"]);
    expect(told()[0]).toMatch(/^So far, apples\.\n\[Partial: .*max_steps/);
    expect(offered(11)).toBeUndefined();
    expect(sent(11)).toContain("1| apples");
  });

  test("it draws on its parent's steps, and leaves one for the answer", async () => {
    const script = [explore, ...reads(3), say("Nothing yet."), say("I do not know.")];
    const { outcomes, answer, server } = await run(script, { maxSteps: 6 });
    expect([outcomes(), answer]).toEqual([["partial"], "I do not know."]);
    expect(server.requests).toHaveLength(6);
  });

  test("its steps count against the run's cap, which the next prompt has afresh", async () => {
    const script = [explore, read, say("Apples."), ...reads(3), say("Done.")];
    const { reason, server, ask } = await run(script, { maxSteps: 6 });
    expect([reason, server.requests.length]).toEqual(["max_steps", 6]);
    expect((await ask("Go on.")).answer).toBe("Done.");
  });

  test("with too few steps left, none is started", async () => {
    const { outcomes } = await run([explore, say("I cannot.")], { maxSteps: 3 });
    expect(outcomes()).toEqual(["NOT_RUN"]);
  });

  test("Ctrl-C stops it, and the conversation goes on", async () => {
    const stage = await open([explore, hang(), say("Here.")]);
    const stop = new AbortController();
    const stopped = expect(stage.ask("Go.", stop.signal)).rejects.toThrow();
    await vi.waitFor(() => expect(stage.server.requests).toHaveLength(2));
    stop.abort();
    await stopped;
    expect(stage.outcomes()).toEqual(["INTERRUPTED"]);
    expect((await stage.ask("Hello?")).answer).toBe("Here.");
  });
});

describe("its parent", () => {
  test("must read a file itself before it edits it", async () => {
    const edit = use("edit_file", { path: "a.txt", old_text: "apples", new_text: "pears" });
    const script = [explore, read, say("Apples."), edit, say("No.")];
    const { outcomes } = await run(script, { permissions: { write: "allow" } });
    expect(outcomes()).toEqual(["success", "CONFLICT"]);
  });

  test("is told if the subagent's request fails, and goes on", async () => {
    const refusal = respond(400, { error: { message: "Not today." } });
    const { outcomes, told, answer } = await run([explore, refusal, say("It failed.")]);
    expect([outcomes(), answer]).toEqual([["EXECUTION_ERROR"], "It failed."]);
    expect(told()[0]).toContain("Not today.");
  });

  test.for([
    ["its request fails", [], 25],
    ["its summary fails", [read], 5],
  ] as const)("gets what the subagent had found, if %s", async ([, more, maxSteps]) => {
    const refusal = respond(400, { error: { message: "Not today." } });
    const { outcomes, told } = await run([explore, read, ...more, refusal, say("Ok.")], {
      maxSteps,
    });
    expect(outcomes()).toEqual(["partial"]);
    expect(told()[0]).toMatch(/a\.txt.*apples.*\[Partial: /s);
  });

  test("hears of its steps wrapped, and counts its tokens", async () => {
    const { events, inner } = await run([explore, read, say("Fruit."), say("Done.")]);
    const calls = events.filter((event) => event.type === "tool_call");
    const parents = events.flatMap((event) => (event.type === "subagent" ? event.parent : []));
    expect(calls.map(({ name }) => name)).toEqual(["explore"]);
    expect(inner().map(({ type }) => type)).toEqual(["reply", "tool_call", "tool_result", "reply"]);
    expect(new Set(parents)).toEqual(new Set([calls[0].id]));
    expect(tally(events.flatMap(usageIn)).steps).toBe(4);
    expect(JSON.parse(JSON.stringify(events)).every(isEvent)).toBe(true);
  });

  test("saves only the question and the answer in its session", async () => {
    const home = path.join(makeFolder(), "home");
    await run([explore, read, say("It names a fruit."), say("Done.")], { home });
    const saved = listSessions(home).map((file) => readFileSync(file.path, "utf8"));
    expect(saved).toEqual([expect.stringContaining("It names a fruit.")]);
    expect(saved[0]).not.toContain("apples");
  });

  test.for([{ subagents: false }, { requested: { read: "deny" } }] as const)(
    "is not offered explore with %j",
    async (more) => {
      expect((await run([say("Hi.")], more)).offered(0)).not.toContain("explore");
    },
  );
});
