import { call, calls, say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createStage } from "../src/stage.ts";

const files = { "a.txt": "apples" };
const read = (path, fields) => call("read_file", { path }, fields);
const looking = (times) => Array.from({ length: times }, () => use("list_files", {}));

test("a reply that was cut off ends the run with its own reason, not as answered", async () => {
  const bench = await scripted([say("It is a", { finish: "length" })]);
  expect(await createStage(bench).ask("Go")).toEqual({ reason: "length", answer: "It is a" });
});

test("the model's message goes back whole, with the provider's own fields", async () => {
  const signed = { extra_content: { google: { thought_signature: "c2ln" } } };
  const fields = { reasoning_content: "I should look." };
  const bench = await scripted([calls([read("a.txt", signed)], { fields }), say("Done.")], files);
  await createStage(bench).ask("Go");
  expect(bench.server.requests[1].body.messages[2]).toMatchObject({
    ...fields,
    tool_calls: [signed],
  });
});

test("the listener hears of each reply, call and result as it happens", async () => {
  const bench = await scripted([calls([read("a.txt")]), say("Done.")], files);
  await createStage(bench).ask("Go");
  const types = bench.events.map((event) => event.type);
  expect(types).toEqual(["reply", "tool_call", "tool_result", "reply"]);
});

test("a model that never stops is stopped after eight requests, with a reason", async () => {
  const bench = await scripted(looking(20));
  expect((await createStage(bench).ask("Go")).reason).toBe("max_steps");
  expect(bench.server.requests).toHaveLength(8);
});

test("an answer on the last allowed step still counts", async () => {
  const bench = await scripted([...looking(1), say("Just in time.")]);
  expect((await createStage({ ...bench, maxSteps: 2 }).ask("Go")).reason).toBe("answered");
});

test("after the step cap, the conversation can go on", async () => {
  const stage = createStage({ ...(await scripted([...looking(2), say("Done.")])), maxSteps: 2 });
  expect((await stage.ask("Go")).reason).toBe("max_steps");
  expect((await stage.ask("Go on")).answer).toBe("Done.");
});

test("whatever mistakes the model makes, messages are only ever added, and stay valid", async () => {
  const anyCall = fc.record({
    name: fc.constantFrom("read_file", "list_files", "fly", "bad name!"),
    args: fc.constantFrom('{"path":"a.txt"}', "{}", "", '{"path":', "[]", '{"path":7}'),
    id: fc.constantFrom("", "same", "other"),
  });
  // No two are alike, because a call that is sent twice runs once.
  const anyReply = fc.uniqueArray(anyCall, {
    minLength: 1,
    maxLength: 3,
    selector: JSON.stringify,
  });
  const anyReplies = fc.array(anyReply, { maxLength: 4 });
  const property = fc.asyncProperty(anyReplies, async (replies) => {
    const script = replies.map((reply) =>
      calls(reply.map(({ name, args, id }) => call(name, args, { id }))),
    );
    const bench = await scripted([...script, say("Done.")], files);
    expect((await createStage(bench).ask("Go")).answer).toBe("Done.");
    expect(bench.outcomes()).toHaveLength(replies.flat().length);

    const sent = bench.server.requests.map((request) => request.body.messages);
    for (const messages of sent) expect(sent.at(-1).slice(0, messages.length)).toEqual(messages);
  });
  await fc.assert(property, { numRuns: 30, endOnFailure: true });
});
