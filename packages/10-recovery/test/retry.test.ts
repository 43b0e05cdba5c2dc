import { drop, hang, respond, say } from "@byhand/practice";
import { describe, expect, test, vi } from "vitest";
import { explained, openStage, read, refuse, slowDown, times } from "./open-stage.ts";

const down = refuse(503, "Overloaded.");
const tokenRate = "Request too large for model on tokens per minute (TPM): Limit 8000";

describe("what is tried again", () => {
  test.each([
    ["a rate limit", refuse(429, "Slow down.")],
    ["a limit on tokens a minute, sent as a 413", refuse(413, tokenRate)],
    ["a server error", down],
    ["a dropped connection", drop()],
    ["broken JSON", respond(200, '{"id', { "content-type": "application/json" })],
    ["a reply with no message", respond(200, { choices: [] })],
    ["an empty reply", say("")],
  ])("send the same request again after %s, and run no tool twice", async (_name, fault) => {
    const { ask, sent, outcomes } = await openStage([read("a.txt"), fault, say("Fruit.")]);
    expect(await ask("Go")).toEqual({ reason: "answered", answer: "Fruit." });
    expect(sent()[2]).toBe(sent()[1]);
    expect(outcomes()).toEqual(["success"]);
  });

  test.each([
    ["no credit, sent as a 429", refuse(429, "Pay.", "insufficient_quota"), "Add credit"],
    ["no credit, sent as a 402", refuse(402, "Pay."), "Add credit"],
    ["a bad key", refuse(401, "Who?"), "key"],
    ["a rejected request", refuse(400, "Unknown field."), "--trace"],
  ])("fail at once on %s", async (_name, fault, cure) => {
    const { ask, sent } = await openStage([fault, say("Never.")]);
    await expect(explained(ask("Go"))).rejects.toThrow(cure);
    expect(sent()).toHaveLength(1);
  });

  test.each([
    ["a rate limit", refuse(429, "Slow down."), 6, "Slow down."],
    ["a server error", down, 4, "Overloaded."],
    ["a dropped connection", drop(), 2, "ECONNRESET"],
  ])("give up on %s that stays, with the cause", async (_name, fault, retries, cause) => {
    const { ask, sent } = await openStage(times(20, fault));
    await expect(explained(ask("Go"))).rejects.toThrow(cause);
    expect(sent()).toHaveLength(1 + retries);
  });

  test("try only once more after a timeout", async () => {
    const tooSlow = () => {
      setImmediate(() => vi.advanceTimersByTime(300_000));
      return hang();
    };
    const { ask, sent } = await openStage(times(3, tooSlow));
    await expect(explained(ask("Go"))).rejects.toThrow("no reply within");
    expect(sent()).toHaveLength(2);
  });

  test("send a prompt again with the next, if it got no reply", async () => {
    const { ask, sent } = await openStage([refuse(400, "No."), say("Yes.")]);
    await expect(ask("Feed him")).rejects.toThrow("No.");
    await ask("Try again");
    expect(sent()[1]).toMatch(/Feed him.*Try again/);
  });

  test("stop at a second empty reply, and count the tokens of both", async () => {
    const { ask, events } = await openStage(times(3, say("")));
    expect((await ask("Go")).reason).toBe("empty");
    expect(events.filter(({ type }) => type === "reply")).toHaveLength(2);
  });
});

describe("how long to wait", () => {
  test("announce the cause and the wait, and double the wait each time", async () => {
    const { ask, retries } = await openStage([...times(3, down), say("Up.")]);
    await ask("Go");
    expect(retries().map(({ waitMs }) => Math.round(waitMs / 1000))).toEqual([1, 2, 4]);
    expect(retries()[0]?.cause).toBe("503 Overloaded.");
  });

  test("outlast a limit that is counted by the minute", async () => {
    let until = 0;
    const limited = () => (Date.now() < until ? refuse(429, tokenRate) : say("Through."));
    const { ask } = await openStage(times(20, limited));
    until = Date.now() + 60_000;
    expect((await ask("Go")).answer).toBe("Through.");
  });

  test.each([
    ["in seconds", "7", 7],
    ["as a date", new Date(1_800_000_030_000).toUTCString(), 30],
    ["unless it makes no sense", "soon", 1],
  ])("wait as long as Retry-After asks, %s", async (_name, header, seconds) => {
    const { ask } = await openStage([slowDown(header), () => say(String(Date.now()))]);
    const start = Date.now();
    const waited = Number((await ask("Go")).answer) - start;
    expect(Math.round(waited / 1000)).toBe(seconds);
  });

  test("report a wait of over a minute with its length, and do not sit it out", async () => {
    const { ask, sent } = await openStage([slowDown("3600"), say("Never.")]);
    await expect(explained(ask("Go"))).rejects.toThrow(/Slow down\.\n.*60 minutes/);
    expect(sent()).toHaveLength(1);
  });

  test("end a wait at Ctrl-C, and take the next prompt", async () => {
    const stop = new AbortController();
    const { ask } = await openStage([read("a.txt"), slowDown("30"), say("Back.")], undefined, {
      onEvent: ({ type }) => type === "retry" && queueMicrotask(() => stop.abort()),
    });
    const start = Date.now();
    await expect(ask("Go", stop.signal)).rejects.toThrow("aborted");
    expect(Date.now()).toBe(start);
    expect((await ask("Again")).answer).toBe("Back.");
  });
});
