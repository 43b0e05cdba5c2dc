// A stream is judged by what it delivered, and not by how it was wrapped.
import { call, calls, createSimulator, respond, say } from "@byhand/practice";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { askOnce, callsIn, chunk, complete, data, on, rethrowExplained, WIRES } from "./bench.ts";

const DONE = "data: [DONE]\n\n";
const look = calls([call("look", { path: "a b c" })], { text: "One two" });

const KEEP_ALIVES = [
  ": ping\n\n",
  "data: : still here\n\n",
  "data: keep-alive\n\n",
  "data: null\n\n",
  "data: {}\n\n",
  "data:\n\n",
  'event: ping\ndata: {"type":"ping"}\n\n',
  data({ type: "response.in_progress", response: {} }),
  chunk({ role: "assistant", content: "" }, "null"),
];

/** One request, whose answer is the simulator's stream of `step` as `change` leaves it. */
async function askWith(wire, step, change, settings = {}) {
  const server = createSimulator([step]);
  async function fetch(url, init) {
    const events = (await (await server.fetch(url, init)).text()).split(/(?<=\n\n)/);
    const body = change(events);
    return body instanceof Response ? body : new Response(body.join(""));
  }
  const connection = await on(fetch, { wire, ...settings });
  return complete(connection, { stream: true }).catch(rethrowExplained);
}

const gist = (reply) => [reply.message.content, ...callsIn(reply)];
const LOOKED = ["One two", 'look {"path":"a b c"}'];
const isEnd = (event) =>
  /"finish_reason":"|\[DONE\]|message_delta|message_stop|response\.completed/.test(event);
const isMidCall = (event) => event.includes('" b"');
const withoutEnd = (events) => events.filter((event) => !isEnd(event));

/** A body that takes one second of a stopped clock over each event, and never closes. */
function slowly(events, headers = {}) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  function pull(stream) {
    stream.enqueue(new TextEncoder().encode(events.shift() ?? ": ping\n\n"));
    vi.advanceTimersByTime(1000);
  }
  return new Response(new ReadableStream({ pull }, { highWaterMark: 0 }), { headers });
}

describe.for(WIRES)("on %s", (wire) => {
  test("keep-alives of any form, anywhere, change nothing", async () => {
    const plain = await askWith(wire, look, (events) => events);
    const noise = fc.array(fc.tuple(fc.nat(20), fc.constantFrom(...KEEP_ALIVES)), { maxLength: 6 });
    const property = fc.asyncProperty(noise, async (added) => {
      const mix = (events) =>
        added.reduce((all, [at, event]) => all.toSpliced(at, 0, event), events);
      expect(await askWith(wire, look, mix)).toEqual(plain);
    });
    await fc.assert(property, { numRuns: 30 });
  });

  test("events need no names", async () => {
    const unnamed = (events) => events.map((event) => event.replace(/^event:.*\n/, ""));
    expect(gist(await askWith(wire, look, unnamed))).toEqual(LOOKED);
  });

  test("[DONE] stands in for the reason, if every part is whole", async () => {
    const reply = await askWith(wire, look, (events) => [...withoutEnd(events), DONE]);
    expect(gist(reply)).toEqual(LOOKED);
  });

  test.for([
    ["nothing", () => [DONE]],
    ["half a call", (events) => [...events.slice(0, events.findIndex(isMidCall)), DONE]],
    ["a complaint", (events) => [...withoutEnd(events), "data: upstream failed\n\n", DONE]],
  ])("[DONE] after %s is no answer", async ([, change]) => {
    await expect(askWith(wire, look, change)).rejects.toMatchObject({ name: "ModelError" });
  });

  test.for(["end", "drop"])("once the reason has come, an early %s loses nothing", async (by) => {
    const after = wire === "responses" ? Infinity : -1;
    const { reply } = await askOnce(say("Whole.", { stream: { breakOff: { after, by } } }), {
      wire,
    });
    expect(reply).toMatchObject({ message: { content: "Whole." }, finish_reason: "stop" });
    expect(reply.usage.completion_tokens).toBeGreaterThan(0);
  });

  test.for(KEEP_ALIVES)("%j, again and again, does not outlast the time limit", async (event) => {
    const stuck = (events) =>
      slowly([...events.slice(0, 4), ...Array(20).fill(event), ...events.slice(4)]);
    const asking = askWith(wire, say("One two three four"), stuck, { timeout: 10 });
    await expect(asking).rejects.toMatchObject({ kind: "timeout" });
  });

  test("a slow reply that keeps growing outlasts it, even with no last event", async () => {
    const text = "word ".repeat(30).trim();
    const unclosed = (events) =>
      slowly(events.filter((event) => !/\[DONE\]|message_stop/.test(event)));
    expect((await askWith(wire, say(text), unclosed, { timeout: 10 })).message.content).toBe(text);
  });
});

test("the local model's comments do outlast the time limit", async () => {
  const working = (events) =>
    slowly([...Array(20).fill(": working\n\n"), ...events], { "byhand-progress": "comments" });
  expect((await askWith("chat", say("Hi."), working, { timeout: 10 })).message.content).toBe("Hi.");
});

test.for([
  ["responses", data({ type: "response.completed", response: { output: [] } })],
  ["responses", data({ type: "response.completed", response: { output: null } })],
  ["responses", "event: response.completed\ndata: {}\n\n"],
  ["messages", `${data({ type: "message_delta", delta: null })}event: message_stop\ndata:\n\n`],
])("on %s, an empty last event loses nothing: %j", async ([wire, last]) => {
  expect(gist(await askWith(wire, look, (events) => [...withoutEnd(events), last]))).toEqual(
    LOOKED,
  );
});

test("on responses, text that came only in pieces is kept, and a cut is still a cut", async () => {
  const bare = (events) => [
    ...events.filter((event) => event.includes("output_text.delta")),
    data({ type: "response.incomplete" }),
  ];
  const reply = await askWith("responses", say("One two"), bare);
  expect(reply).toMatchObject({ message: { content: "One two" }, finish_reason: "length" });
});

test("on messages, blocks that share an index are all kept", async () => {
  const zeroed = (events) => events.map((event) => event.replace(/"index":\d/, '"index":0'));
  expect(gist(await askWith("messages", look, zeroed))).toEqual(LOOKED);
});

const part = (index, id, name, args) => ({ index, id, function: { name, arguments: args } });

test.for([
  [
    "whose id changes",
    [part(0, "x", "a", ""), part(0, "y", null, '{"n":'), part(0, "z", "", "1}")],
  ],
  ["whose index changes", [part(0, "x", "a", '{"n":'), part(1, "x", null, "1}")]],
  ["at two indexes", [part(0, "x", "a", '{"n":1}'), part(1, "x", "a", '{"n":1}')]],
  ["twice at one index", [part(0, "x", "a", '{"n":1}'), part(0, "x", "a", '{"n":1}')]],
  ["that starts as {}", [part(0, "x", "a", "{}"), part(0, null, null, '{"n":1}')]],
  [
    "that starts as {}, and repeats its name",
    [part(0, "x", "a", "{}"), part(0, "x", "a", '{"n":1}')],
  ],
  ["before a placeholder", [part(0, "x", "a", '{"n":1}'), part(1, "", "", ""), { index: 2 }]],
])("a call %s is one call", async ([, pieces]) => {
  const events = pieces.map((piece) => chunk({ tool_calls: [piece] }, null));
  const { reply } = await askOnce(respond(200, events.join("") + chunk({}, "tool_calls")));
  expect(callsIn(reply)).toEqual(['a {"n":1}']);
  expect(reply.message.tool_calls[0].id).toBe("x");
});
