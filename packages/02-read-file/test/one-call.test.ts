import { call, calls, say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { expect, test } from "vitest";
import { createStage } from "../src/stage.ts";

const files = { "a.txt": "apples", "b.txt": "beans" };
const read = (path) => call("read_file", { path });

test("a question that needs no file takes one request", async () => {
  const bench = await scripted([say("Four.")]);
  expect(await createStage(bench).ask("2 + 2?")).toEqual({ reason: "answered", answer: "Four." });
  expect(bench.server.requests).toHaveLength(1);
});

test("the first request offers read_file, and the second offers no tools", async () => {
  const bench = await scripted([calls([read("a.txt")]), say("Apples.")], files);
  await createStage(bench).ask("Go");
  const [first, second] = bench.server.requests.map((request) => request.body.tools);
  expect(first).toMatchObject([{ function: { name: "read_file" } }]);
  expect(second).toBeUndefined();
});

test("the model's message goes back whole, with the provider's own fields", async () => {
  const fields = { reasoning_content: "I should look." };
  const bench = await scripted([calls([read("a.txt")], { fields }), say("Apples.")], files);
  await createStage(bench).ask("Go");
  expect(bench.server.requests[1].body.messages[2]).toMatchObject(fields);
});

test("the listener hears of the call before its result", async () => {
  const bench = await scripted([calls([read("a.txt")]), say("Apples.")], files);
  await createStage(bench).ask("Go");
  const types = bench.events.map((event) => event.type);
  expect(types).toEqual(["reply", "tool_call", "tool_result", "reply"]);
});

test("only the first call is run, and the others are answered as not run", async () => {
  const bench = await scripted([calls([read("a.txt"), read("b.txt")]), say("Apples.")], files);
  await createStage(bench).ask("Go");
  expect(bench.outcomes()).toEqual(["success", "NOT_RUN"]);
});

test("a model that wants another file stops the run, and the conversation can go on", async () => {
  const script = [calls([read("a.txt")]), calls([read("b.txt")]), say("Hello.")];
  const stage = createStage(await scripted(script, files));
  expect((await stage.ask("Go")).reason).toBe("another_call");
  expect((await stage.ask("Hi")).answer).toBe("Hello.");
});

test("a second call that is written out as text stops the run for the same reason", async () => {
  const asText = say(
    '<tool_call>{"name": "read_file", "arguments": {"path": "b.txt"}}</tool_call>',
  );
  const bench = await scripted([calls([read("a.txt")]), asText], files);
  expect((await createStage(bench).ask("Go")).reason).toBe("another_call");
});

test.each([
  ["a tool that does not exist", use("fly", {}), "UNKNOWN_TOOL"],
  ["broken JSON", use("read_file", '{"path": "a.t'), "INVALID_PARAM"],
  ["a list for arguments", use("read_file", '["a.txt"]'), "INVALID_PARAM"],
  ["a path that is no string", use("read_file", { path: 7 }), "INVALID_PARAM"],
  ["a missing file", use("read_file", { path: "c.txt" }), "NOT_FOUND"],
  ["a private file", use("read_file", { path: ".env" }), "ACCESS_DENIED"],
])("the model is told of %s, and gets to answer", async (_mistake, reply, code) => {
  const bench = await scripted([reply, say("Sorry.")], files);
  expect((await createStage(bench).ask("Go")).answer).toBe("Sorry.");
  expect(bench.outcomes()).toEqual([code]);
  expect(bench.told()[0]).toContain(code);
});
