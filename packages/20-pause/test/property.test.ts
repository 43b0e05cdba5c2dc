import { call, calls, say } from "@byhand/practice";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { makeDesk, NO, YES } from "./desk.ts";

/** Each call either asks, or runs unasked. A reply with none is an answer. */
const reply = fc.array(fc.constantFrom("asks", "free"), { maxLength: 3 });
const move = fc.record({
  does: fc.constantFrom("yes", "yes", "no", "prompt", "stale"),
  restarts: fc.boolean(),
});

test("any mix of calls, answers and prompts runs each approved call once, and no other", async () => {
  const replies = fc.array(reply, { minLength: 3, maxLength: 8 });
  const moves = fc.array(move, { minLength: 3, maxLength: 8 });
  let yeses = 0;

  const property = fc.asyncProperty(replies, moves, fc.boolean(), async (plan, acts, reusesIds) => {
    const ran: number[] = [];
    const tool = (name: string, needs: "external"[]) => ({
      name,
      description: "Counts.",
      input: z.object({ n: z.number() }),
      needs,
      run: async ({ n }) => ({ text: `Ran ${ran.push(n)}.` }),
    });
    const desk = makeDesk({}, { tools: [tool("asks", ["external"]), tool("free", [])] });

    const left = [...plan];
    const made: string[] = [];
    function next() {
      const each = (left.shift() ?? []).map((name, at) => {
        const n = made.push(name) - 1;
        return call(name, { n }, { id: `call_${reusesIds ? at : n}` });
      });
      return each.length > 0 ? calls(each) : say("Done.");
    }
    const open = () => desk.open(Array(30).fill(next));

    const approved: number[] = [];
    const used = ["never"];
    let stage = await open();
    await stage.ask("Go.");
    for (const { does, restarts } of acts) {
      if (restarts) {
        await stage.close?.();
        stage = await open();
      }
      const waiting = stage.pending();
      if (does === "stale") await expect(stage.answer(used.at(-1), YES)).rejects.toThrow("waiting");
      else if (!waiting || does === "prompt") await stage.ask("More.");
      else await stage.answer(waiting.id, does === "yes" ? YES : NO);

      if (waiting && does !== "stale") used.push(waiting.id);
      if (waiting && does === "yes") approved.push(JSON.parse(waiting.arguments).n);
      expect(stage.server.refusals).toEqual([]);
    }
    left.length = 0;
    expect((await stage.ask("Last.").finally(stage.close)).answer).toBe("Done.");
    expect(ran.filter((n) => made[n] === "asks")).toEqual(approved);
    expect(ran).toEqual([...new Set(ran)].sort((a, b) => a - b));
    yeses += approved.length;
  });
  await fc.assert(property, { seed: 20, numRuns: 40 });
  expect(yeses).toBeGreaterThan(20);
});
