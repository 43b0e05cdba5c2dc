import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import type { Simulator } from "@byhand/practice";
import OpenAI from "openai";
import { onTestFinished, vi } from "vitest";

/** OpenAI's client as it comes, with nothing of ours between it and the server. */
export function stockClient({ fetch }: Simulator) {
  const address = { baseURL: "http://stock.invalid/v1", apiKey: "made-up" };
  return { client: new OpenAI({ ...address, fetch, maxRetries: 0 }), model: "scripted" };
}

/** Until the test ends, a wait before a retry takes no time. */
export function skipWaits(): void {
  const sleep = vi.spyOn(timers, "setTimeout").mockResolvedValue(undefined);
  // Or a named import would not see the spy.
  syncBuiltinESMExports();
  onTestFinished(() => {
    sleep.mockRestore();
    syncBuiltinESMExports();
  });
}
