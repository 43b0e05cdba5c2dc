import { call, calls, type Step, say } from "@byhand/practice";
import { connect } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import { describe, expect, test } from "vitest";
import { skipWaits } from "../../10-recovery/test/open-stage.ts";
import { createStage } from "../src/stage.ts";
import { stockClient } from "./support.ts";

const read = call("read_file", { path: "a.txt" });
const files = { "a.txt": "apples" };

// Each API format through the course's client, and then Chat Completions through a stock one.
const CLIENTS = [
  ["chat", "our client"],
  ["responses", "our client"],
  ["messages", "our client"],
  ["chat", "a stock client"],
] as const;

describe.for(CLIENTS)("on %s, with %s", ([wire, client]) => {
  async function open(script: Step[]) {
    const bench = await scripted(script, files, { wire });
    return client === "our client" ? bench : { ...bench, ...stockClient(bench.server) };
  }

  test("streamed calls run, and their reasoning goes back whole", async () => {
    const script = [calls([read, read], { reasoning: "First this, then that." }), say("Apples.")];
    const bench = await open(script);
    expect(await createStage(bench).ask("Look")).toEqual({ reason: "answered", answer: "Apples." });
    expect(bench.outcomes()).toEqual(["success", "success"]);
    expect(JSON.stringify(bench.server.requests[1].body)).toContain("First this, then that.");
  });

  test.for(["end", "drop", "error"])(
    "a stream that breaks off (%s) is asked for again, and its call never runs",
    async (by) => {
      // All of the call has come. Only the word that the reply is over has not.
      const breakOff = { after: { chat: -3, responses: -1, messages: -2 }[wire], by };
      const script = [
        calls([read], { text: "Broken", stream: { breakOff } }),
        say("Whole"),
        say("Yes"),
      ];
      const bench = await open(script);
      skipWaits();
      const stage = createStage(bench);
      expect((await stage.ask("Look")).answer).toBe("Whole");
      expect(bench.events.map(({ type }) => type)).toEqual(["text", "retry", "text", "reply"]);
      await stage.ask("Again");
      expect(JSON.stringify(bench.server.requests)).not.toContain("Broken");
    },
  );

  test("text is shown before the stream ends, and Ctrl-C keeps none of it", async () => {
    const stream = { breakOff: { after: 6, by: "stall" } };
    const bench = await open([say("Half of a long answer to come", { stream }), say("Yes.")]);
    const stop = new AbortController();
    const stage = createStage({
      ...bench,
      onEvent: (event) => [bench.onEvent(event), stop.abort()],
    });
    await expect(stage.ask("Go", stop.signal)).rejects.toMatchObject({ name: "AbortError" });
    expect(new Set(bench.events.map(({ type }) => type))).toEqual(new Set(["text"]));
    await stage.ask("Again");
    expect(JSON.stringify(bench.server.requests[1].body)).not.toContain("Half");
  });

  test("with `stream: false`, no stream is asked for", async () => {
    const bench = await open([say("All at once.")]);
    await createStage({ ...bench, stream: false }).ask("Go");
    expect(bench.server.requests[0].body.stream).toBeUndefined();
    expect(bench.events.map(({ type }) => type)).toEqual(["reply"]);
  });
});

test.for(["chat", "responses", "messages"])(
  "on %s, a server that ignores `stream` is still understood",
  async (wire) => {
    const bench = await scripted([say("All at once.")], {}, { wire });
    const fetch = (url, init) => {
      const { stream, stream_options, ...body } = JSON.parse(init.body);
      return bench.server.fetch(url, { ...init, body: JSON.stringify(body) });
    };
    const deaf = await connect({ baseUrl: "http://deaf.invalid/v1", model: "m", wire }, { fetch });
    expect((await createStage({ ...bench, ...deaf }).ask("Go")).answer).toBe("All at once.");
  },
);
