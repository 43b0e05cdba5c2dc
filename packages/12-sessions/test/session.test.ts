import { readFileSync, writeFileSync } from "node:fs";
import { call, calls, createSimulator, respond, say, use } from "@byhand/practice";
import OpenAI from "openai";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { makeDesk, read, WIRES } from "./desk.ts";

const resume = true;

function feeder(onRun: () => void = () => {}) {
  const run = vi.fn(async () => {
    onRun();
    return { text: "Fed." };
  });
  return { name: "feed", description: "Feeds.", input: z.object({}), needs: [], run };
}

/** A session as a crash would leave it: one call done, one under way and one not started. */
async function crashed(wire = WIRES[0]) {
  const desk = makeDesk();
  const snapshots: string[] = [];
  const tools = [feeder(() => snapshots.push(desk.text()))];
  const three = calls([call("feed"), call("feed"), call("feed")], { reasoning: "Hungry." });
  await desk.ask("Feed him", [three, say("Done.")], { tools, wire });
  writeFileSync(desk.latest().path, snapshots[1] ?? "");
  return desk;
}

describe("saving", () => {
  test("the prompt is on disk before the first request", async () => {
    const desk = makeDesk();
    const { answer } = await desk.ask("Hello", [() => say(desk.kinds().join())]);
    expect(answer).toBe("session,user");
  });

  test("a new session says its id once, and with no home there is none", async () => {
    const desk = makeDesk();
    const { events } = await desk.ask("Hello", [say("Hi.")]);
    const sessions = events.filter(({ type }) => type === "session");
    expect(sessions).toEqual([{ type: "session", id: desk.latest().id }]);
    const homeless = await desk.ask("Hello", [say("Hi.")], { home: undefined, stream: false });
    expect(homeless.events).toMatchObject([{ type: "reply" }]);
  });

  test("each step is on disk before anyone hears of it", async () => {
    const desk = makeDesk();
    const heard: string[] = [];
    await desk.ask("Read a.txt", [read("a.txt"), say("Fruit.")], {
      stream: false,
      onEvent: ({ type }) => heard.push(`${type}: ${desk.kinds().at(-1)}`),
    });
    const steps = ["reply: assistant", "tool_call: call", "tool_result: tool", "reply: assistant"];
    expect(heard.slice(1)).toEqual(steps);
  });

  test("a result that is shortened later is saved whole, and resumes short", async () => {
    const desk = makeDesk({ "a.txt": `${"apples ".repeat(200)}pear` });
    const full = respond(400, { error: { message: "The prompt is too long." } });
    const { sent } = await desk.ask("Read a.txt", [read("a.txt"), full, say("Fruit.")]);
    expect(sent()).not.toContain("pear");
    expect(desk.kinds()).toEqual([
      "session",
      "user",
      "assistant",
      "call",
      "tool",
      "shortened",
      "assistant",
    ]);
    expect(desk.text()).toContain("pear");
    expect((await desk.ask("More", [say("No.")], { resume })).sent()).toContain("Shortened");
  });
});

describe("resuming", () => {
  test.each(WIRES)("the list comes back as it was, reasoning and all, on %s", async (wire) => {
    const desk = makeDesk();
    const script = [read("a.txt"), say("Fruit.", { reasoning: "Apples are." })];
    const unbroken = await makeDesk().open([...script, say("Yes.")], { wire });
    for (const prompt of ["Read a.txt", "Sure?"]) await unbroken.ask(prompt);
    await desk.ask("Read a.txt", script, { wire });
    const resumed = await desk.ask("Sure?", [say("Yes.")], { wire, resume });
    expect(JSON.parse(resumed.sent())).toEqual(JSON.parse(unbroken.sent()));
    expect(resumed.events[0]).toMatchObject({
      id: desk.latest().id,
      prompt: "Read a.txt",
      answer: "Fruit.",
    });
  });

  test("one model's reasoning is not sent to another", async () => {
    const desk = makeDesk();
    await desk.ask("Hello", [say("Hi.", { reasoning: "A greeting." })], { wire: "messages" });
    const { sent } = await desk.ask("Again", [say("Hi.")], {
      wire: "messages",
      model: "b",
      resume,
    });
    expect(sent()).toContain("Hi.");
    expect(sent()).not.toContain("A greeting.");
  });

  test("a call that was under way may or may not have happened, and none is run again", async () => {
    const desk = await crashed();
    const tool = feeder();
    const { sent, notices } = await desk.ask("Go on", [say("Yes.")], { tools: [tool], resume });
    expect(sent()).toMatch(/Fed\..*may or may not have happened.*NOT_RUN.*Go on/);
    expect(notices().join("\n")).toMatch(/feed was under way.*\n.*feed had not started/);
    expect(tool.run).not.toHaveBeenCalled();
  });

  test.each(WIRES.flatMap((from) => WIRES.map((to) => [from, to])))(
    "a crashed session from %s is valid on %s, and opens again after that",
    async (from, wire) => {
      const desk = await crashed(from);
      for (const answer of ["One.", "Two."]) {
        expect((await desk.ask("Go on", [say(answer)], { wire, resume })).answer).toBe(answer);
      }
    },
  );

  test("a prompt that got no reply is shown, and sent with the next", async () => {
    const desk = makeDesk();
    const refused = respond(400, { error: { message: "No." } });
    const chat = await desk.open([refused, say("Two."), refused]);
    for (const prompt of ["one", "two", "three"]) await chat.ask(prompt).catch(() => {});
    chat.close();
    const { sent, events } = await desk.ask("four", [say("Four.")], { resume });
    expect(JSON.parse(sent()).messages.slice(1)).toMatchObject(
      ["one\n\ntwo", "Two.", "three\n\nfour"].map((content) => ({ content })),
    );
    expect(events[0]).toMatchObject({ unanswered: "three" });
  });

  test.each(WIRES)("a call whose arguments are not JSON comes back too, on %s", async (wire) => {
    const desk = makeDesk();
    const first = await desk.ask("Go", [use("read_file", '{"path": "a.t'), say("Oh.")]);
    expect(first.outcomes()).toEqual(["INVALID_PARAM"]);
    expect(desk.text()).toContain(JSON.stringify('{"path": "a.t'));
    const { server, sent } = await desk.ask("Again", [say("Yes.")], { wire, resume });
    expect(server.refusals).toEqual([]);
    expect(sent()).toMatch(/INVALID_PARAM.*Again/);
  });

  test("on a stock client, a reply whose tool_calls is null comes back too", async () => {
    const desk = makeDesk();
    const { fetch } = createSimulator([say("Hi.", { fields: { tool_calls: null } })]);
    const client = new OpenAI({ baseURL: "http://scripted.invalid/v1", apiKey: "none", fetch });
    const stock = { client, provider: undefined, hideKey: undefined, stream: false };
    await desk.ask("Hello", [], stock);
    expect(desk.text()).toContain('"tool_calls":null');
    expect((await desk.open([], { ...stock, resume })).events).toMatchObject([{ answer: "Hi." }]);
  });

  test("a result with no call is damage, which is reported", async () => {
    const desk = makeDesk();
    await desk.ask("Read a.txt", [read("a.txt"), say("Fruit.")]);
    writeFileSync(desk.latest().path, desk.text().split("\n").toSpliced(2, 2).join("\n"));
    const { notices, answer } = await desk.ask("Again", [say("Yes.")], { resume });
    expect([answer, notices()]).toEqual(["Yes.", [expect.stringContaining("Lines are missing")]]);
  });

  test("neither an approval nor a read carries over", async () => {
    const desk = makeDesk();
    const approve = vi.fn(async () => ({ choice: "always" as const }));
    const write = (path: string) => use("write_file", { path, content: "pears" });
    await desk.ask("Go", [read("a.txt"), write("b.txt"), say("Done.")], { approve });
    const script = [write("a.txt"), write("c.txt"), say("Done.")];
    const { outcomes } = await desk.ask("Again", script, { approve, resume });
    expect(outcomes()).toEqual(["CONFLICT", "success"]);
    expect(approve).toHaveBeenCalledTimes(2);
    expect(readFileSync(`${desk.workspace.root}/a.txt`, "utf8")).toBe("apples\n");
  });
});
