// What must hold on every wire. The server is strict: a request that it refuses fails the test.
import { call, calls, hang, respond, say, use } from "@byhand/practice";
import { describe, expect, test, vi } from "vitest";
import { talk, WIRES } from "./bench.ts";

const ROUTES = { chat: "chat/completions", responses: "responses", messages: "messages" };
const read = (path, fields) => call("read_file", { path }, fields);
const historyIn = ({ body }) => body.input ?? body.messages;

/** Answers with the results that reached the server. */
const echoResults = ({ messages }) =>
  say(messages.flatMap(({ role, text }) => (role === "tool" ? text : [])).join(" | "));

const CASES = WIRES.flatMap((wire) => [false, true].map((stream) => ({ wire, stream })));

describe.for(CASES)("on $wire, with stream: $stream", ({ wire, stream }) => {
  const start = (script, setup = {}) => talk(script, { wire, stream, ...setup });

  test("the system prompt and the question go out, and the answer comes back", async () => {
    const { ask, server } = await start([
      ({ messages }) => say(`${messages[0].role}, then ${messages[1].text}`),
    ]);
    expect(await ask("Hello")).toEqual({ reason: "stop", answer: "system, then Hello" });
    expect(server.requests[0].url).toBe(`http://any.invalid/v1/${ROUTES[wire]}`);
  });

  test("each tool is offered with its description and schema", async () => {
    const seen = vi.fn(() => say("Hi."));
    await (await start([seen])).ask("Go");
    const [{ tools }] = seen.mock.calls[0];
    expect(tools).toHaveLength(2);
    expect(tools[0]).toMatchObject({ name: "read_file", parameters: { required: ["path"] } });
    expect(tools[0].description).not.toBe("");
  });

  test("with no tools, the field is left out", async () => {
    const { ask, server } = await start([say("Hi.")], { tools: [] });
    await ask("Go");
    expect(server.requests[0].body).not.toHaveProperty("tools");
  });

  test("several calls in one reply each get their result, in order", async () => {
    const both = calls([read("b.txt"), read("a.txt")], { text: "Looking." });
    const { ask } = await start([both, echoResults]);
    expect((await ask("Go")).answer).toMatch(/beans.*\|.*apples/s);
  });

  test("a tool's error reaches the model", async () => {
    const { ask } = await start([calls([read("nowhere.txt")]), echoResults]);
    expect((await ask("Go")).answer).toContain("NOT_FOUND");
  });

  test("reasoning goes back unchanged, and is never shown as the answer", async () => {
    const { ask, server } = await start([
      calls([read("a.txt")], { reasoning: "First thought." }),
      say("Apples.", { reasoning: "Second thought." }),
      say("Bye."),
    ]);
    expect((await ask("Go")).answer).toBe("Apples.");
    await ask("Thanks");
    expect(JSON.stringify(server.requests[2].body)).toMatch(/First thought.*Second thought/);
  });

  test("a broken call runs nothing, and the history stays valid", async () => {
    const broken = [call("read_file", '{"path":'), call("read_file", "[]"), call("bad name!")];
    const { ask, outcomes } = await start([calls(broken, { reasoning: "Hm." }), say("Oh.")]);
    expect((await ask("Go")).answer).toBe("Oh.");
    expect(outcomes()).toEqual(["INVALID_PARAM", "INVALID_PARAM", "UNKNOWN_TOOL"]);
  });

  test("empty and repeated call ids are replaced", async () => {
    const reply = calls(
      ["same", "same", ""].map((id, n) =>
        call("read_file", { path: "a.txt", limit: n + 1 }, { id }),
      ),
    );
    const { ask, outcomes } = await start([reply, reply, say("Done.")]);
    expect((await ask("Go")).answer).toBe("Done.");
    expect(outcomes()).toEqual(Array(6).fill("success"));
  });

  test("a call that is sent twice runs once", async () => {
    const list = ["x", "x", "y"].map((id) => read("a.txt", { id }));
    const { ask, outcomes } = await start([calls(list, { reasoning: "Hm." }), say("Done.")]);
    expect((await ask("Go")).answer).toBe("Done.");
    expect(outcomes()).toEqual(["success", "success"]);
  });

  test.for([
    { finish: "refusal", text: "No." },
    { finish: "content_filter", reasoning: "Hm." },
  ])("no call runs in a reply with %j, and the talk can go on", async (extra) => {
    const { ask, outcomes } = await start([calls([read("a.txt")], extra), say("Better.")]);
    expect((await ask("Go")).reason).toMatch(/refusal|content_filter/);
    expect((await ask("Again")).answer).toBe("Better.");
    expect(outcomes()).toEqual([]);
  });

  test("a reply that the server gave up on is a failure", async () => {
    const finish = "insufficient_system_resource";
    const fields = { status: "incomplete", incomplete_details: { reason: finish } };
    const { ask } = await start([say("The answer is par", { finish, fields })]);
    await expect(ask("Go")).rejects.toThrow(finish);
  });

  test("a call's arguments are kept once, and go back as the history has them", async () => {
    const script = [calls([read("a.txt")], { reasoning: "Hm." }), say("Done."), say("Bye.")];
    const { ask, messages, sent } = await start(script);
    await ask("Go");
    expect(JSON.stringify(messages).match(/a\.txt/g)).toHaveLength(1);
    messages[2].tool_calls[0].function.arguments = '{"path":"shortened"}';
    await ask("Thanks");
    expect(sent().match(/a\.txt|shortened/g)).toEqual(["shortened"]);
  });

  test("a call that was cut short is not run", async () => {
    const cut = calls([read("a.txt"), call("list_files", "")], { finish: "length" });
    const { ask, outcomes } = await start([cut, say("Oh.")]);
    await ask("Go");
    expect(outcomes()).toEqual(["success", "INVALID_PARAM"]);
  });

  test.for([
    ["cut", say("Half a", { finish: "length" }), "length", "Half a"],
    ["cut while thinking", calls([], { reasoning: "Hm", finish: "length" }), "length", ""],
    ["refused", say("No.", { finish: "refusal" }), "refusal", "No."],
    [
      "filtered",
      say("", { finish: "content_filter" }),
      wire === "messages" ? "refusal" : "content_filter",
      "",
    ],
    ["empty", say(""), "stop", ""],
    ["blank", say(" \n"), "stop", ""],
    ["a call written as text", say("<tool_call>{}"), "call_as_text", "<tool_call>{}"],
  ])("a reply that is %s says so, and the talk can go on", async ([, reply, reason, answer]) => {
    const { ask } = await start([reply, say("Better.")]);
    expect(await ask("Go")).toEqual({ reason, answer });
    expect((await ask("Again")).answer).toBe("Better.");
  });

  test.for([
    {},
    { object: "response", choices: 7, output: 7, content: 7 },
    { object: "response", choices: [null], output: [null], content: [null] },
    {
      object: "response",
      choices: [{}],
      output: [{ type: "message" }],
      content: [{ type: "text" }],
    },
    { output: [{ type: "function_call", name: 7 }], content: [{ type: "tool_use", name: 7 }] },
  ])("a malformed reply is a bad_reply, and is not kept: %j", async (body) => {
    const { ask, messages } = await start([respond(200, body)]);
    await expect(ask("Go")).rejects.toMatchObject({ name: "ModelError", kind: "bad_reply" });
    expect(messages.at(-1).role).toBe("user");
  });

  test.for([
    [401, "key"],
    [429, "rate_limit"],
    [529, "server"],
  ])("HTTP %i fails once, in the server's own words", async ([status, kind]) => {
    const { ask, server } = await start([respond(status, { error: { message: "Not today." } })]);
    const message = expect.stringContaining("Not today.");
    await expect(ask("Go")).rejects.toMatchObject({ name: "ModelError", kind, message });
    expect(server.requests).toHaveLength(1);
  });

  test("the signal stops a request, and the talk can go on", async () => {
    const stop = new AbortController();
    function interrupt() {
      setTimeout(() => stop.abort());
      return hang();
    }
    const { ask } = await start([interrupt, say("Back.")]);
    await expect(ask("Go", stop.signal)).rejects.toThrow(/abort/i);
    expect((await ask("Again")).answer).toBe("Back.");
  });

  test("each request starts with the one before it, byte for byte", async () => {
    const both = calls([read("a.txt"), read("b.txt")], { reasoning: "Hm." });
    const { ask, server } = await start([both, use("list_files"), say("Done.")]);
    await ask("Go");

    const last = server.requests[2];
    const settings = ({ body: { input, messages, ...rest } }) => JSON.stringify(rest);
    for (const request of server.requests.slice(0, 2)) {
      const start = historyIn(last).slice(0, historyIn(request).length);
      expect(JSON.stringify(start)).toBe(JSON.stringify(historyIn(request)));
      expect(settings(request)).toBe(settings(last));
    }
  });

  test.for(WIRES.filter((other) => other !== wire))(
    "a history made on %s is understood",
    async (other) => {
      const id = other === "messages" ? "toolu_1" : "functions.read_file:0";
      const both = [read("a.txt", { id }), read("nowhere.txt")];
      const script = [calls(both, { text: "Looking.", reasoning: "Private." }), say("Done.")];
      const before = await talk(script, { wire: other });
      await before.ask("Go");

      const after = await start([echoResults], { messages: before.messages });
      expect((await after.ask("And?")).answer).toMatch(/apples.*\|.*NOT_FOUND/s);
      const sent = after.sent();
      expect(sent).toMatch(/Looking\..*Done\./);
      expect(sent).not.toMatch(/Private\.|"native"|"writtenBy"/);
    },
  );
});
