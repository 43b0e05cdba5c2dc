import { tmpdir } from "node:os";
import { afterEach, expect, test, vi } from "vitest";
import type { RunScene } from "../scenes/scene.ts";
import { readRun } from "../src/directives/label.ts";
import * as processes from "../src/recorder/process.ts";
import * as recorder from "../src/recorder/record.ts";
import type { RunRecording } from "../src/recorder/recording.ts";
import { whyStale } from "../src/recorder/staleness.ts";
import { tidyEvent } from "../src/recorder/tidy.ts";

const { play, record } = recorder;

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

/** A scene takes a process to play, so for this test each is played only once. */
function playEachSceneOnce() {
  const played = new Map<string, ReturnType<typeof play>>();
  vi.spyOn(recorder, "play").mockImplementation((scene) => {
    const key = JSON.stringify(scene);
    const recording = played.get(key) ?? play(scene);
    played.set(key, recording);
    return recording;
  });
}

test("a scene runs on the sample with its files laid over, and leaves no trace of the machine", async () => {
  const files = { "new/pet.txt": "A newt." };
  const prompt = "Read new/pet.txt";
  const recording = await record({ name: "x", stage: "04", model: "practice", prompt, files });
  expect(recording).toMatchObject({ exitCode: 0, model: "practice" });
  const saved = JSON.stringify(recording);
  expect(saved).toMatch(/"answer":"[^"]*A newt/);
  for (const noise of [tmpdir(), "durationMs", '"date"']) expect(saved).not.toContain(noise);
});

test("a command scene can run in the sample, against a practice server", async () => {
  const command = ["packages/03-agent-loop/examples/loop.ts", "Read summary.txt"];
  expect(
    await record({ name: "x", command, model: "practice", folder: "work/sample" }),
  ).toMatchObject({
    exitCode: 0,
    output: expect.stringContaining("escaped twice"),
  });
});

test("a practice recording is stale only if it differs from today's run", async () => {
  playEachSceneOnce();
  const { scene } = readRun("home");
  const today = (await recorder.play(scene)) as RunRecording;
  expect(await whyStale(today, scene)).toBeUndefined();
  const cut = { ...today, events: today.events.slice(1) };
  expect(await whyStale(cut, scene)).toBe("it plays differently");
});

test("a real recording is stale only if it was sent another prompt or other tools", async () => {
  playEachSceneOnce();
  const saved = readRun("02-read");
  function whyIfSent(now: string, then: string) {
    const events = saved.events.map((event) =>
      event.type === "traffic" ? { ...event, body: event.body.replace(now, then) } : event,
    );
    return whyStale({ ...saved, events }, saved.scene);
  }
  expect(await whyStale(saved, saved.scene)).toBeUndefined();
  expect(await whyIfSent("Be brief.", "Be long.")).toBe("its prompt has changed");
  expect(await whyIfSent("Read a text file", "Open a file")).toBe("its tools have changed");
});

test("a real recording is stale once its scene changes", async () => {
  const saved = readRun("02-read");
  expect(await whyStale(saved, { ...saved.scene, prompt: "Another" })).toMatch(/scene/);
});

test("a picked scene keeps its first good take and an outline of each, or fails", async () => {
  const usage = { inputTokens: 1, outputTokens: 1 };
  const runIn = vi.spyOn(processes, "runIn");
  function picking(...answers: string[]) {
    for (const answer of answers) {
      const events = [
        { type: "tool_call", id: "a", name: "look", arguments: "{}" },
        { type: "done", reason: "answered", answer, steps: 2, usage },
      ];
      const stdout = events.map((event) => `${JSON.stringify(event)}\n`).join("");
      runIn.mockResolvedValueOnce({ exitCode: 0, stdout, stderr: "" });
    }
    const pick = { of: answers.length, that: "saw a newt", shows: "look.*answered: .*newt" };
    return record({ name: "x", stage: "02", model: "practice", prompt: "Look", pick });
  }

  expect(await picking("A cat.", "A newt.", "Two newts.")).toMatchObject({
    events: [{}, { answer: "A newt." }],
    takes: [
      { isGood: false, outline: ["call: look {}", "answered: A cat."] },
      { isGood: true },
      { isGood: true },
    ],
  });
  await expect(picking("A cat.", "A dog.")).rejects.toThrow("No take was good");
});

test("a real scene is skipped with no model, and refused if the model never replies", async () => {
  const scene: RunScene = { name: "x", stage: "01", model: "local", prompt: "Hello" };
  vi.stubEnv("REAL_WEIGHTS", "");
  expect(await record(scene)).toBeUndefined();
  vi.stubEnv("REAL_WEIGHTS", "absent.gguf");
  await expect(record(scene)).rejects.toThrow("never replied");
});

test("tidying takes out paths and timings, and keeps every other byte", () => {
  const file = "C:\\models\\small.gguf";
  const body = (model: string, rest = "") => `{"model":${JSON.stringify(model)}, "n":1.0${rest}}`;
  const reply = { type: "traffic", direction: "reply", line: "HTTP 200" } as const;
  const heard = { ...reply, body: body(file, ',"timings":{"prompt_ms":3.5}') };
  expect(tidyEvent(heard, { [file]: "small.gguf" })).toEqual({
    ...reply,
    body: body("small.gguf"),
  });
});
