import { existsSync } from "node:fs";
import { say, use } from "@byhand/practice";
import { findPlaces } from "@byhand/providers";
import { expect, test } from "vitest";
import { agentFor, tool } from "./support.ts";

test("nothing is stored, or can be resumed, unless the config asks", async () => {
  const { run } = agentFor([say("One."), say("Two.")]);
  await run({ prompt: "Hello" });
  expect((await run({ prompt: "Hello", cache: true })).answer).toBe("Two.");
  expect(existsSync(findPlaces().home)).toBe(false);
  await expect(run({ prompt: "Hello", resume: "abc12345" })).rejects.toThrow("config.memory");
});

test("with memory, a request can resume a session or switch the cache off", async () => {
  const { run, server } = agentFor([say("One."), say("Two."), say("Three.")], {}, { memory: true });
  const { session } = await run({ prompt: "Hello" });
  expect(await run({ prompt: "Hello" })).toMatchObject({ answer: "One.", cached: true });
  expect((await run({ prompt: "Hello", cache: false })).answer).toBe("Two.");
  expect(await run({ prompt: "More", resume: session })).toMatchObject({ session });
  expect(JSON.stringify(server.requests.at(-1)?.body)).toMatch(/Hello.*One\..*More/);
});

test("the start of an id resumes nothing", async () => {
  const { run } = agentFor([say("One.")], {}, { memory: true });
  const { session } = await run({ prompt: "Hello" });
  await expect(run({ prompt: "More", resume: session?.slice(0, 7) })).rejects.toThrow("whole id");
});

test("a run that was stopped in a call can be resumed at once", async () => {
  const stop = new AbortController();
  const tools = [tool("stuck", () => new Promise(() => stop.abort()))];
  const { run, server } = agentFor([use("stuck"), say("Back.")], {}, { memory: true, tools });
  const { reason, session } = await run({ prompt: "Go", signal: stop.signal });
  expect(reason).toBe("interrupted");
  expect((await run({ prompt: "More", resume: session })).answer).toBe("Back.");
  expect(JSON.stringify(server.requests.at(-1)?.body)).toContain("may or may not have happened");
});
