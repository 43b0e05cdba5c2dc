import fs from "node:fs";
import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { createStage as createStage12 } from "@byhand/12-sessions/stage.ts";
import { Workspace } from "@byhand/core";
import { isEvent } from "@byhand/core/events";
import { TOKEN } from "@byhand/core/testing";
import { call, calls, say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { bundle, nodeArguments } from "@byhand/terminal/testing";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { DONE, edit, later, makeDesk, NO, read, write, YES } from "./desk.ts";

const ALLOWED = { permissions: { write: "allow" } } as const;
const writeC = [calls([write("c.txt")])];
const editA = [calls([read("a.txt")]), calls([edit])];

describe("a question that is put off", () => {
  test("ends the run with the call and its change, and no result", async () => {
    const desk = makeDesk();
    const stage = await desk.open(writeC);
    const { reason, pending } = await stage.ask("Go.");
    expect([reason, stage.outcomes(), desk.disk("c.txt")]).toEqual(["paused", [], undefined]);
    expect(pending).toEqual([stage.pending()]);
    expect(stage.pending()).toMatchObject({
      id: stage.events.find((event) => event.type === "tool_call")?.id,
      name: "write_file",
      arguments: '{"path":"c.txt","content":"corn\\n"}',
      change: { path: "c.txt", after: "corn\n" },
    });
    expect(stage.events.every(isEvent)).toBe(true);
  });

  test("can be answered in the same conversation, with no session", async () => {
    const desk = makeDesk();
    const stage = await desk.open([...editA, ...DONE], { home: undefined });
    await stage.ask("Go.");
    expect((await stage.answer(stage.pending()?.id ?? "", YES)).answer).toBe("Done.");
    expect([desk.disk("a.txt"), stage.pending()]).toEqual(["pears\n", undefined]);
  });

  test("is a no for a subagent, whose history is not kept", async () => {
    const script = [
      use("explore", { question: "What?" }),
      calls([read("a.txt")]),
      ...DONE,
      ...DONE,
    ];
    const stage = await makeDesk().open(script, {
      permissions: { read: "ask" },
      approve: async (question) => (question.tool === "explore" ? YES : later(question)),
    });
    expect((await stage.ask("Go.")).reason).toBe("answered");
    expect(JSON.stringify(stage.server.requests[2].body)).toContain("cannot wait for an answer");
  });

  test("stores no secret of the file that it would change", async () => {
    const desk = makeDesk({ "a.txt": `apples\n${TOKEN}\n` });
    const { id } = await desk.pause(editA);
    expect(fs.readFileSync(desk.session(), "utf8")).not.toContain(TOKEN);
    await desk.answer(id, YES);
    expect(desk.disk("a.txt")).toBe(`pears\n${TOKEN}\n`);
  });
});

describe("a yes", () => {
  test.for(["chat", "responses", "messages"] as const)(
    "runs the stored call and the later ones, and no earlier one, on %s",
    async (wire) => {
      const desk = makeDesk(undefined, { wire });
      const { id } = await desk.pause([calls([read("a.txt"), write("c.txt"), read("c.txt")])]);
      const { told, outcome, server } = await desk.answer(id, YES);
      expect(told()).toEqual([expect.stringContaining("c.txt"), "1| corn"]);
      expect([outcome.answer, server.requests.length]).toEqual(["Done.", 1]);
    },
  );

  test("makes an edit in a new process, where the file was never read", async () => {
    const desk = makeDesk();
    await desk.answer((await desk.pause(editA)).id, YES);
    expect(desk.disk("a.txt")).toBe("pears\n");
  });

  test("does not count for the reply's next call", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause([calls([write("c.txt"), write("d.txt")])]);
    const { outcome } = await desk.answer(id, YES, []);
    expect([desk.disk("c.txt"), desk.disk("d.txt")]).toEqual(["corn\n", undefined]);
    await desk.answer(outcome.pending?.[0].id ?? "", YES);
    expect(desk.disk("d.txt")).toBe("corn\n");
  });

  test("does not count for the same call made again, even under the same id", async () => {
    const desk = makeDesk();
    const same = [calls([write("c.txt", "call_0")])];
    const { id } = await desk.pause(same);
    const { outcome, outcomes } = await desk.answer(id, YES, same);
    expect([outcome.reason, outcomes()]).toEqual(["paused", ["success"]]);
    await expect(desk.answer(id, YES)).rejects.toThrow(/is waiting is .*, not call_0/);
  });

  test("does not fit a later question, when compaction has let a server's id come again", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause([calls([write("c.txt", "call_0")])]);
    await desk.answer(id, YES);
    const compacted = { type: "compacted", messages: [{ role: "user", content: "Go." }] };
    fs.appendFileSync(desk.session(), `${JSON.stringify(compacted)}\n`);
    const next = await desk.pause([calls([write("d.txt", "call_0")])]);
    await expect(desk.answer(id, YES)).rejects.toThrow("not call_0");
    await desk.answer(next.id, YES);
    expect(desk.disk("d.txt")).toBe("corn\n");
  });

  test.for(["$(touch x)", "--allow-write", "a\u001b[2J"])("has a safe id for %j", async (given) => {
    const desk = makeDesk();
    const { id } = await desk.pause([calls([write("c.txt", given)])]);
    expect(id).toMatch(/^\w[\w-]*$/);
    expect((await desk.answer(id, YES)).outcomes()).toEqual(["success"]);
  });

  test("counts once", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause(writeC);
    await desk.answer(id, YES);
    fs.rmSync(desk.at("c.txt"));
    await expect(desk.answer(id, YES)).rejects.toThrow("No call is waiting");
    expect(desk.disk("c.txt")).toBeUndefined();
  });

  test("counts once when two come together in one conversation", async () => {
    const desk = makeDesk(undefined, { outputSchema: z.object({}) });
    const { id } = await desk.pause(writeC);
    const stage = await desk.open([use("submit_answer", {})]);
    const both = await Promise.allSettled([stage.answer(id, YES), stage.answer(id, YES)]);
    expect(both.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    expect(stage.outcomes()).toEqual(["success", "success"]);
  });

  test("with a wrong id changes nothing, and the question stays", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause(writeC);
    const saved = fs.readFileSync(desk.session());
    await expect(desk.answer("other", YES)).rejects.toThrow(`is ${id}, not other`);
    expect(fs.readFileSync(desk.session())).toEqual(saved);
  });

  const meanwhile = [
    ["changed", editA, "a.txt", "apples and mine\n"],
    ["deleted", [calls([read("a.txt")]), calls([write("a.txt")])], "a.txt", undefined],
    ["made", writeC, "c.txt", "mine\n"],
  ] as const;
  describe.for([{}, ALLOWED])("with the settings %j", (more) => {
    test.for(meanwhile)("is a CONFLICT if the file was %s", async ([, script, file, text]) => {
      const desk = makeDesk();
      const { id } = await desk.pause([...script]);
      if (text) fs.writeFileSync(desk.at(file), text);
      else fs.rmSync(desk.at(file));
      const { outcomes } = await desk.answer(id, YES, DONE, more);
      expect([outcomes(), desk.disk(file)]).toEqual([["CONFLICT"], text]);
    });
  });

  test("gives way to --read-only", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause(writeC);
    const { outcomes } = await desk.answer(id, YES, DONE, { requested: { write: "deny" } });
    expect([outcomes(), desk.disk("c.txt")]).toEqual([["PERMISSION_DENIED"], undefined]);
  });

  test("never runs a call that was stored with the key taken out of it", async () => {
    const hideKey = (text: string) => text.replaceAll("corn", "[key]");
    const desk = makeDesk(undefined, { hideKey });
    const { outcomes } = await desk.answer((await desk.pause(writeC)).id, YES);
    expect([outcomes(), desk.disk("c.txt")]).toEqual([["CONFLICT"], undefined]);
  });

  test("calls a tool of an MCP server that has been started afresh", async () => {
    const server = await bundle(new URL("../../15-mcp/examples/vet-server.ts", import.meta.url));
    const entry = { command: process.execPath, args: nodeArguments(server) };
    const desk = makeDesk({}, { mcpServers: [{ name: "vet", entry }] });
    const { id, needs } = await desk.pause([use("vet__appointment", { pet: "Thunderbolt" })]);
    expect(needs).toContain("external");
    expect((await desk.answer(id, YES)).told()).toEqual([expect.stringContaining("Tuesday")]);
  });
});

describe.skipIf(!findSandbox().sandbox)("a command", () => {
  const commands = { permissions: { process: "ask" } } as const;
  const touch = (file: string, unsandboxed?: true) => [
    use("run_command", { command: `echo hi > ${file}`, unsandboxed }),
  ];

  test.for([
    ["write", "hi\n"],
    [undefined, undefined],
    ["unsandboxed", undefined],
  ] as const)("that was offered write, after a yes that grants %s", async ([grant, text]) => {
    const desk = makeDesk({}, commands);
    const { id, offer } = await desk.pause(touch("c.txt"));
    await desk.answer(id, { choice: "yes", grant });
    expect([offer, desk.disk("c.txt")]).toEqual(["write", text]);
  });

  test.for([
    ["unsandboxed", "hi\n"],
    [undefined, undefined],
  ] as const)("leaves the sandbox only if that is granted: %s", async ([grant, text]) => {
    const desk = makeDesk({}, commands);
    const { id, offer } = await desk.pause(touch("../outside.txt", true));
    await desk.answer(id, { choice: "yes", grant });
    expect([offer, desk.disk("../outside.txt")]).toEqual(["unsandboxed", text]);
  });
});

describe("a no", () => {
  test.for([{}, ALLOWED])("reaches the model with its reason, under %j", async (more) => {
    const desk = makeDesk();
    const { id } = await desk.pause([calls([write("c.txt"), read("a.txt")])]);
    const { outcomes, sent } = await desk.answer(id, { ...NO, reason: "Not there." }, DONE, more);
    expect([outcomes(), desk.disk("c.txt")]).toEqual([["PERMISSION_DENIED", "success"], undefined]);
    expect(sent()).toContain("Not there.");
  });

  test("is what a new prompt means, and the reply's later calls are not run either", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause([calls([write("c.txt"), write("d.txt")])]);
    const stage = await desk.open(DONE, ALLOWED);
    await stage.ask("Leave it.");
    expect(stage.sent()).toMatch(/PERMISSION_DENIED.*new prompt.*NOT_RUN.*Leave it/);
    await expect(stage.answer(id, YES)).rejects.toThrow("No call is waiting");
    expect(fs.readdirSync(desk.root)).toEqual(["a.txt"]);
  });
});

describe("across a pause", () => {
  test.for([
    ["a new file is made", write("c.txt"), "success"],
    ["the lock refuses an edit of what was removed", edit, "CONFLICT"],
  ] as const)("/compact keeps the question, and %s", async ([, waiting, result]) => {
    const desk = makeDesk({ "a.txt": `apples\n${"leaves\n".repeat(300)}` });
    const { id } = await desk.pause([calls([read("a.txt")]), calls([waiting])]);
    const stage = await desk.open([say("I read a.txt.")]);
    await stage.commands?.["/compact"]();
    await stage.close?.();
    expect(stage.events.map(({ type }) => type)).toContain("compacted");
    const { outcome, outcomes } = await desk.answer(id, YES);
    expect([outcome.answer, outcomes()]).toEqual(["Done.", [result]]);
  });

  test("one undo takes back the whole prompt", async () => {
    const desk = makeDesk();
    const more = { undoHome: desk.home };
    const { id } = await desk.pause([calls([read("a.txt")]), calls([edit, write("c.txt")])], more);
    const { outcome } = await desk.answer(id, YES, [], more);
    const last = await desk.answer(outcome.pending?.[0].id ?? "", YES, DONE, more);
    expect([desk.disk("a.txt"), desk.disk("c.txt")]).toEqual(["pears\n", "corn\n"]);
    await last.commands?.["/undo"]();
    expect([desk.disk("a.txt"), desk.disk("c.txt")]).toEqual(["apples\n", undefined]);
  });

  test("an undo of the first half leaves the second an undo of its own", async () => {
    const desk = makeDesk();
    const stage = await desk.open([calls([write("c.txt"), write("d.txt")]), ...DONE], {
      undoHome: desk.home,
    });
    await stage.ask("Go.");
    await stage.answer(stage.pending()?.id ?? "", YES);
    await stage.commands?.["/undo"]();
    await stage.answer(stage.pending()?.id ?? "", YES);
    expect(fs.readdirSync(desk.root)).toEqual(["a.txt", "d.txt"]);
    await stage.commands?.["/undo"]();
    expect(fs.readdirSync(desk.root)).toEqual(["a.txt"]);
  });

  const submit = call("submit_answer", { day: "2026-01-02" });
  test.for([
    ["after the answer", [write("c.txt")], [calls([submit])]],
    ["before the question", [submit, write("c.txt")], []],
  ] as const)("the run gives a typed value that came %s", async ([, first, second]) => {
    const outputSchema = z.object({ day: z.iso.date().transform((day) => new Date(day)) });
    const desk = makeDesk({}, { outputSchema });
    const { id } = await desk.pause([calls([...first])]);
    const { outcome } = await desk.answer(id, YES, [...second]);
    expect([outcome.output, desk.disk("c.txt")]).toEqual([
      { day: new Date("2026-01-02") },
      "corn\n",
    ]);
  });
});

describe("on a full disk", () => {
  function fillAt(word: string) {
    const { writeSync } = fs;
    return vi.spyOn(fs, "writeSync").mockImplementation((...args) => {
      if (String(args[1]).includes(word)) throw new Error("ENOSPC: no space left on device");
      return Reflect.apply(writeSync, fs, args);
    });
  }

  test("a question that cannot be saved is a failure, and nothing is written", async () => {
    const desk = makeDesk();
    const stage = await desk.open([...writeC, ...DONE]);
    const disk = fillAt('"type":"paused"');
    await expect(stage.ask("Go.")).rejects.toThrow("Cannot save the session: ENOSPC");
    disk.mockRestore();
    expect([stage.pending(), desk.disk("c.txt")]).toEqual([undefined, undefined]);
    expect((await stage.ask("Again.")).answer).toBe("Done.");
  });

  test("a yes that cannot be saved runs nothing, and is not kept for the next answer", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause(writeC);
    const stage = await desk.open(DONE);
    const disk = fillAt('"type":"call"');
    await expect(stage.answer(id, YES)).rejects.toThrow("Cannot save the session: ENOSPC");
    disk.mockRestore();
    await stage.answer(id, NO);
    expect([stage.outcomes(), desk.disk("c.txt")]).toEqual([["PERMISSION_DENIED"], undefined]);
  });

  test("a call whose result cannot be saved is not run again", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause(writeC);
    const disk = fillAt('"role":"tool"');
    await desk.answer(id, YES);
    disk.mockRestore();
    expect(desk.disk("c.txt")).toBe("corn\n");
    await expect(desk.answer(id, YES)).rejects.toThrow("No call is waiting");
  });
});

describe("a stored session", () => {
  async function withFixture(name: string) {
    const desk = makeDesk({
      "summary.txt": "Last month he was healthy, ate well and escaped twice.\n",
    });
    await desk.pause(writeC);
    const file = new URL(`../../12-sessions/test/fixtures/${name}.jsonl`, import.meta.url);
    const text = fs.readFileSync(file, "utf8");
    fs.writeFileSync(desk.session(), text.replace('"/home/you/sample"', JSON.stringify(desk.root)));
    return desk;
  }

  test.for(["version-1", "version-2-chat", "version-3"])("of %s can pause", async (name) => {
    const desk = await withFixture(name);
    await desk.answer((await desk.pause(writeC)).id, YES);
    expect(desk.disk("c.txt")).toBe("corn\n");
  });

  test("that was paused in version 4 can be answered", async () => {
    const desk = await withFixture("version-4-paused");
    await desk.answer("call_2", YES);
    expect(desk.disk("summary.txt")).toContain("escaped once");
  });

  test("that is paused goes on in an earlier stage, which does not run the call", async () => {
    const desk = makeDesk();
    const { id } = await desk.pause(writeC);
    const bench = await scripted(DONE);
    const workspace = new Workspace(desk.root);
    const old = createStage12({ ...bench, ...ALLOWED, workspace, home: desk.home, resume: true });
    await old.ask("Go on.").finally(old.close);
    expect(JSON.stringify(bench.server.requests[0].body)).toContain("NOT_RUN");
    await expect(desk.answer(id, YES)).rejects.toThrow("No call is waiting");
    expect(desk.disk("c.txt")).toBeUndefined();
  });
});
