import { call, calls, respond, say } from "@byhand/practice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addMessage, addPrompt, createHistory, type Entry, record } from "../src/history.ts";
import { makeDesk } from "./desk.ts";

const storeOf = (past: Entry[], save = (_entry: Entry) => {}) => ({ past, save, close() {} });
const calling = (id: string) => ({
  role: "assistant",
  tool_calls: [{ id, type: "function", function: { name: "look", arguments: "{}" } }],
});

test("whatever happens, no entry changes, and the saved ones give the same messages", async () => {
  const moves = fc.array(fc.constantFrom("prompt", "step", "half a step", "shorten", "compact"));
  const property = fc.asyncProperty(moves, async (list) => {
    const asSaved: string[] = [];
    const history = createHistory(
      "Help.",
      storeOf([], (entry) => asSaved.push(JSON.stringify(entry))),
    );
    for (const [index, move] of list.entries()) {
      const id = `${index}`;
      addPrompt(history, id);
      if (move.endsWith("step")) addMessage(history, calling(id));
      if (move === "step") addMessage(history, { role: "tool", tool_call_id: id, content: "Long" });
      if (move === "shorten")
        record(history, { type: "shortened", id: `${index - 1}`, content: "L" });
      if (move === "compact")
        record(history, { type: "compacted", messages: history.messages.slice(-1) });
    }
    expect(history.entries.map((entry) => JSON.stringify(entry))).toEqual(asSaved);
    expect(createHistory("Help.", storeOf(history.entries)).messages).toEqual(history.messages);
  });
  await fc.assert(property);
});

test("an entry that cannot be saved is not added", () => {
  const history = createHistory(
    "Help.",
    storeOf([], () => expect.unreachable("No room")),
  );
  expect(() => addPrompt(history, "Hi")).toThrow("No room");
  expect([history.entries, history.messages]).toEqual([[], [{ role: "system", content: "Help." }]]);
});

test("a prompt that was too long is not sent again, even after resuming", async () => {
  const desk = makeDesk();
  const refused = respond(400, { error: { message: "The prompt is too long." } });
  const { ask, close, notices } = await desk.open([refused]);
  await expect(ask("A whole book")).rejects.toThrow("too long");
  close();
  expect(notices()).toEqual([expect.stringContaining("dropped")]);
  const { sent, events } = await desk.ask("Hello", [say("Hi.")], { resume: true });
  expect(sent()).not.toContain("A whole book");
  expect(events[0]).toMatchObject({ unanswered: undefined });
  expect(desk.text()).toContain("A whole book");
});

test("after a run that ended in mid-call, each open call is answered with what is known", async () => {
  const two = calls([call("list_files"), call("list_files")]);
  const { ask, sent } = await makeDesk().open([two, say("Back.")], {
    onEvent: ({ type }) => type === "tool_call" && expect.unreachable("Gone"),
  });
  await expect(ask("Go")).rejects.toThrow("Gone");
  expect((await ask("Again")).answer).toBe("Back.");
  expect(sent()).toMatch(/INTERRUPTED.*may or may not have happened.*NOT_RUN.*Again/);
});

test("a call has not started just because an earlier one had its id", () => {
  const history = createHistory("Help.");
  addPrompt(history, "Go");
  addMessage(history, calling("same"));
  record(history, { type: "call", id: "same" });
  addMessage(history, { role: "tool", tool_call_id: "same", content: "Seen." });
  addMessage(history, calling("same"));
  addPrompt(history, "Again");
  expect(history.messages.at(-2)?.content).toContain("NOT_RUN");
});

test("a result is not shortened in place of an earlier one that had its id", () => {
  const history = createHistory("Help.");
  addPrompt(history, "Go");
  for (const content of ["Apples", "Beans"]) {
    addMessage(history, calling("same"));
    addMessage(history, { role: "tool", tool_call_id: "same", content });
  }
  record(history, { type: "shortened", id: "same", content: "A" });
  const results = history.messages.filter(({ role }) => role === "tool");
  expect(results).toMatchObject([{ content: "A" }, { content: "Beans" }]);
});
