import { call, calls, respond, say } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { open, PROMPT, page, read, times, write } from "./bench.ts";

const SMALL = { holds: 6000, contextSize: 6000 };

describe("a known size", () => {
  test("forty writes finish, and no request is refused", async () => {
    const run = await open(times(40, write), SMALL);
    expect(await run.ask(PROMPT)).toEqual({ reason: "answered", answer: "Done." });
    expect(run.outcomes()).toEqual(Array(40).fill("success"));
    expect(run.refused()).toBe(0);
    expect(run.last()).toContain(PROMPT);
  });

  test("masking comes first, and a summary only once that is not enough", async () => {
    const run = await open(times(40, read), SMALL);
    await run.ask(PROMPT);
    const hows = run.of("compacted").map(({ how }) => how);
    expect(hows.slice(0, 2)).toEqual(["mask", "mask"]);
    expect(hows).toContain("summary");
    expect(run.summaries.length).toBeLessThan(4);
  });

  test("it compacts in batches, and between them a request only grows", async () => {
    const run = await open(times(40, read), SMALL);
    await run.ask(PROMPT);
    const lists = run.asked.map(({ messages }) => JSON.stringify(messages).slice(0, -1));
    const rewrites = lists.filter((list, at) => !list.startsWith(lists[at - 1] ?? ""));
    expect(rewrites).toHaveLength(run.of("compacted").length);
    expect(rewrites.length).toBeLessThan(20);
  });

  test("the newest result always reaches the model whole", async () => {
    const run = await open(times(40, read), SMALL);
    await run.ask(PROMPT);
    const newest = run.asked.slice(1).map(({ messages }) => messages.at(-1)?.text);
    expect(newest).toEqual(run.of("tool_result").map(({ text }) => text));
  });

  test("each reply reports how full the context is, by the server's count", async () => {
    const run = await open([read(0)], SMALL);
    await run.ask(PROMPT);
    const used = run.of("reply").map(({ usage }) => usage.inputTokens + usage.outputTokens);
    expect(run.of("context")).toEqual(used.map((n) => ({ type: "context", used: n, size: 6000 })));
  });

  test.for(["responses", "messages"] as const)(
    "on %s, a reply counts once, though the client keeps a second copy of it",
    async (wire) => {
      const run = await open([say(page(0).repeat(4))], { ...SMALL, wire });
      await run.ask("Recite it.");
      expect((await run.ask("Thanks.")).reason).toBe("answered");
      expect(run.of("compacted")).toEqual([]);
    },
  );

  test("a file that would fill the context comes a page at a time", async () => {
    const files = { "0.txt": page(0).repeat(20) };
    const run = await open([read(0)], { ...SMALL, files });
    await run.ask(PROMPT);
    expect(run.last()).toMatch(/Go on with offset \d+/);
    expect(run.of("compacted")).toEqual([]);
  });

  test("a reply whose results are too large together has them cut to fit", async () => {
    const reads = [0, 1, 2, 3, 4, 5].map((n) => call("read_file", { path: `${n}.txt` }));
    const run = await open([calls(reads)], { holds: 3000, contextSize: 3000 });
    expect((await run.ask(PROMPT)).reason).toBe("answered");
    expect(run.refused()).toBe(0);
    expect(run.last()).toContain("20| page 0 of the diary");
  });

  test("a prompt that cannot fit is never sent, and the conversation goes on", async () => {
    const run = await open([say("Hello."), say("Still here.")], SMALL);
    await run.ask("Hello.");
    expect(await run.ask("word ".repeat(6000))).toEqual({ reason: "context_full", answer: "" });
    expect((await run.ask("Are you there?")).answer).toBe("Still here.");
    expect(run.refused()).toBe(0);
    expect(run.of("compacted")).toEqual([]);
  });
});

test.for([
  ["known", 6000, 4500],
  ["known", 6000, 20_000],
  ["unknown", undefined, 4500],
  ["unknown", undefined, 20_000],
] as const)(
  "a prompt that is too long changes nothing: size %s, %s, %i words",
  async ([, contextSize, words]) => {
    const run = await open(times(3, read), { holds: 6000, contextSize });
    await run.ask(PROMPT);
    await run.ask("paste ".repeat(words)).catch(() => {});
    expect((await run.ask("Go on.")).reason).toBe("answered");
    expect([run.of("compacted"), run.summaries]).toEqual([[], []]);
    expect(run.of("notice")).toMatchObject([{ message: expect.stringContaining("dropped") }]);
    expect(run.last()).not.toMatch(/paste|Shortened/);
  },
);

describe("an unknown size", () => {
  test.for([
    ["no size", undefined],
    ["too large a size", 50_000],
  ] as const)("an overflow shows it, if we were told %s", async ([, contextSize]) => {
    const run = await open(times(40, write), { holds: 6000, contextSize });
    expect((await run.ask(PROMPT)).reason).toBe("answered");
    expect(run.outcomes()).toHaveLength(40);
    expect(run.refused()).toBeLessThan(4);
  });

  test("a server that refuses everything ends the run, in its own words", async () => {
    const full = respond(400, { error: { message: "The prompt is too long." } });
    const run = await open([read(0), read(1), ...Array(500).fill(full)], { summary: full });
    await expect(run.ask(PROMPT)).rejects.toThrow("The prompt is too long.");
    expect(run.asked.length + run.summaries.length).toBeLessThan(30);
  });

  test("with compaction off, the agent's own writes fill the context", async () => {
    const run = await open(times(40, write), { ...SMALL, compact: false });
    await expect(run.ask(PROMPT)).rejects.toMatchObject({ code: "context_length_exceeded" });
    expect(run.of("compacted")).toEqual([]);
    expect(run.commands).toBeUndefined();
  });
});
