import { listSessions, readSession } from "@byhand/12-sessions/sessions/folder.ts";
import { call, calls, say } from "@byhand/practice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { newHome, open } from "./bench.ts";

const text = (most: number) =>
  fc
    .tuple(fc.constantFrom("word ", '"\\\n', "亀🐢", "7"), fc.integer({ min: 1, max: most }))
    .map(([piece, count]) => `x${piece.repeat(count)}x`);
const aCall = fc.oneof(
  fc.nat(39).map((n) => call("read_file", { path: `${n}.txt` })),
  fc
    .tuple(fc.nat(999), text(900))
    .map(([n, content]) => call("write_file", { path: `w${n}`, content })),
  fc.constant(call("no_such_tool", "{broken")),
);
const aStep = fc
  .tuple(fc.array(aCall, { minLength: 1, maxLength: 4 }), fc.option(text(200), { nil: undefined }))
  .map(([list, reasoning]) => calls(list, { reasoning }));
const aTurn = fc.tuple(text(700), fc.array(aStep, { maxLength: 5 }), text(500));

test.for(["chat", "responses", "messages"] as const)(
  "for any history and size, each request on %s fits and is valid, and the session keeps all",
  { timeout: 120_000 },
  async (wire) => {
    const seen = new Set<string>();
    const property = fc.asyncProperty(
      fc.array(aTurn, { minLength: 2, maxLength: 4 }),
      fc.integer({ min: 1200, max: 9000 }),
      fc.oneof(text(60), text(60), text(2000), fc.constant("")),
      async (turns, size, summary) => {
        const home = newHome();
        const script = turns.flatMap(([, steps, answer]) => [...steps, say(answer)]);
        const options = { holds: size, contextSize: size, summary: say(summary), wire, home };
        const run = await open(script, options);
        for (const [prompt] of turns) seen.add((await run.ask(prompt)).reason);
        for (const { how } of run.of("compacted")) seen.add(how);
        expect(run.refused()).toBe(0);

        const saved = listSessions(home)
          .flatMap((file) => readSession(file).entries)
          .flatMap((entry) => (entry.type === "message" ? entry.message : []));
        const texts = (role: string) =>
          saved.filter((each) => each.role === role).map(({ content }) => content);
        expect(texts("user")).toEqual(turns.map(([prompt]) => prompt));
        expect(texts("tool")).toEqual(run.of("tool_result").map((result) => result.text));
        expect(texts("assistant")).toHaveLength(run.asked.length);
      },
    );
    await fc.assert(property, { seed: 13, endOnFailure: true, numRuns: process.env.CI ? 100 : 25 });
    expect([...seen]).toEqual(
      expect.arrayContaining(["answered", "context_full", "mask", "summary"]),
    );
  },
);
