import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";
import type { Files } from "@byhand/core/testing";
import { respond, type Step, use } from "@byhand/practice";
import { explainFailure } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import { onTestFinished, vi } from "vitest";
import { createStage, type Setup } from "../src/stage.ts";

export const read = (path: string) => use("read_file", { path });

export const refuse = (status: number, message: string, code?: string) =>
  respond(status, { error: { message, code } });

export const slowDown = (retryAfter: string) =>
  respond(429, { error: { message: "Slow down." } }, { "retry-after": retryAfter });

export const times = (count: number, ...steps: Step[]): Step[] =>
  Array.from({ length: count }, () => steps).flat();

/** Fails as the terminal would report it: with the cause, and then the cure. */
export const explained = (asking: Promise<unknown>) =>
  asking.catch((error: unknown) => Promise.reject(explainFailure(error)));

/** Stops the clock. A wait moves it on, and takes no real time. */
export function skipWaits(): void {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: 1_800_000_000_000 });
  // Fake timers do not reach node:timers/promises, and a named import needs the sync to see a spy.
  const sleep = vi.spyOn(timers, "setTimeout").mockImplementation(async (ms, value, options) => {
    await timers.setImmediate(value, options);
    vi.advanceTimersByTime(ms);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    vi.useRealTimers();
    sleep.mockRestore();
    syncBuiltinESMExports();
  });
}

/** A conversation with a scripted model, in which waiting takes no real time. */
export async function openStage(
  script: Step[],
  files: Files = { "a.txt": "apples\n" },
  more: Partial<Setup> = {},
) {
  const bench = await scripted(script, files);
  skipWaits();
  const { ask } = createStage({
    ...bench,
    ...more,
    onEvent(event) {
      bench.onEvent(event);
      more.onEvent?.(event);
    },
  });
  return {
    ...bench,
    ask,
    sent: () => bench.server.requests.map((request) => JSON.stringify(request.body)),
    retries: () => bench.events.filter((event) => event.type === "retry"),
  };
}
