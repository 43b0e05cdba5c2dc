// The stage decides from the SDK's own errors, so it needs nothing of the course's client.
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, type Step, say } from "@byhand/practice";
import OpenAI, { APIConnectionError } from "openai";
import { describe, expect, test } from "vitest";
import { createStage } from "../src/stage.ts";
import { read, refuse, skipWaits, slowDown, times } from "./open-stage.ts";

function open(script: Step[]) {
  const server = createSimulator(script);
  const address = { baseURL: "http://stock.invalid/v1", apiKey: "made-up" };
  const client = new OpenAI({ ...address, fetch: server.fetch, maxRetries: 0 });
  const workspace = new Workspace(makeFolder({ "long.txt": "apples ".repeat(1000) }));
  skipWaits();
  const waits: number[] = [];
  function onEvent(event) {
    if (event.type === "retry") waits.push(event.waitMs);
  }
  const { ask } = createStage({ client, model: "scripted", workspace, onEvent });
  return { ask, waits, sent: () => server.requests.map(({ body }) => JSON.stringify(body)) };
}

function nobodyListening(): never {
  const cause = Object.assign(new Error("connect ECONNREFUSED"), { code: "ECONNREFUSED" });
  throw new TypeError("fetch failed", { cause });
}

describe("on a stock client", () => {
  test("after a 429, wait as long as Retry-After asks", async () => {
    const { ask, waits, sent } = open([slowDown("7"), say("Through.")]);
    expect((await ask("Go")).answer).toBe("Through.");
    expect(waits).toEqual([7000]);
    expect(sent()[1]).toBe(sent()[0]);
  });

  test.each([
    [429, 6],
    [500, 4],
    [408, 1],
  ])("give up on a server that stays down with a %i, at retry %i", async (status, retries) => {
    const { ask, sent } = open(times(9, refuse(status, "Not now.")));
    await expect(ask("Go")).rejects.toMatchObject({ status });
    expect(sent()).toHaveLength(1 + retries);
  });

  test("give up on a server that stays down and refuses connections, at retry 2", async () => {
    const { ask, sent } = open(times(9, nobodyListening));
    await expect(ask("Go")).rejects.toBeInstanceOf(APIConnectionError);
    expect(sent()).toHaveLength(3);
  });

  test.each([
    [401, "invalid_api_key"],
    [429, "insufficient_quota"],
  ])("fail at once on a %i with the code %s", async (status, code) => {
    const { ask, sent } = open([refuse(status, "No.", code), say("Never.")]);
    await expect(ask("Go")).rejects.toMatchObject({ status, code });
    expect(sent()).toHaveLength(1);
  });

  test("after an overflow, shorten a result and ask again with no wait", async () => {
    const tooLong = refuse(400, "No.", "context_length_exceeded");
    const { ask, waits, sent } = open([read("long.txt"), tooLong, say("Apples.")]);
    expect((await ask("Go")).answer).toBe("Apples.");
    expect(waits).toEqual([0]);
    expect(sent()[2]).toContain("Shortened");
  });
});
