import {
  call,
  calls,
  createSimulator,
  drop,
  hang,
  respond,
  type Step,
  say,
} from "@byhand/practice";
import { connect, ModelError } from "@byhand/providers";
import { scripted } from "@byhand/providers/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { createStage, type Setup } from "../src/stage.ts";
import { explained, refuse, skipWaits, slowDown } from "./open-stage.ts";

const FAULTS = {
  "429": slowDown("3"),
  "503": refuse(503, "Overloaded."),
  overflow: refuse(400, "Too long.", "context_length_exceeded"),
  dropped: drop(),
  empty: say("", { reasoning: "Hmm." }),
  "broken JSON": respond(200, '{"id', { "content-type": "application/json" }),
  "no message": respond(200, { id: "x" }),
};
// The seed is fixed, so the shorter run is the start of the longer one.
const RUNS = process.env.CI ? 1000 : 200;
const Feed = z.object({ n: z.number() });
const MOMENTS = ["request", "wait", "question", "tool"] as const;

const Storm = fc.record({
  wire: fc.constantFrom("chat", "responses", "messages"),
  // A number is a reply with that many calls.
  steps: fc.array(
    fc.oneof(fc.integer({ min: 1, max: 3 }), fc.constantFrom(...Object.keys(FAULTS))),
    {
      minLength: 1,
      maxLength: 6,
    },
  ),
  ctrlC: fc.option(fc.tuple(fc.constantFrom(...MOMENTS), fc.integer({ min: 1, max: 3 })), {
    freq: 2,
  }),
});
type Storm = typeof Storm extends fc.Arbitrary<infer Value> ? Value : never;

/** Plays a storm, then one more prompt in calm weather. Gives how the first prompt ended. */
async function weather({ wire, steps, ctrlC }: Storm, base: Setup): Promise<string> {
  const stop = new AbortController();
  let seen = 0;
  function reach(moment: (typeof MOMENTS)[number]) {
    if (moment === ctrlC?.[0] && ++seen === ctrlC[1]) stop.abort();
  }

  let made = 0;
  const faults: Record<string, Step> = FAULTS;
  const feeds = (length: number) => Array.from({ length }, () => call("feed", { n: made++ }));
  const script = steps.map((step) => faults[step] ?? calls(feeds(+step), { reasoning: "So." }));
  let calm = false;
  const { fetch, refusals } = createSimulator(() => {
    if (calm) return say("Calm.");
    reach("request");
    return stop.signal.aborted ? hang() : (script.shift() ?? say("Through."));
  });

  const ran: unknown[] = [];
  const { ask } = createStage({
    ...base,
    ...(await connect({ provider: "practice", wire }, { fetch })),
    tools: [
      {
        name: "feed",
        description: "Feeds him.",
        input: Feed,
        needs: ["write"],
        async run({ n }) {
          ran.push(n);
          reach("tool");
          return { text: "Fed. ".repeat(100) };
        },
      },
    ],
    async approve() {
      reach("question");
      return { choice: stop.signal.aborted ? "no" : "yes" };
    },
    onEvent(event) {
      if (event.type === "retry") queueMicrotask(() => reach("wait"));
    },
  });

  const ending = await explained(ask("Go", stop.signal)).then(
    ({ reason, answer }) => (answer === "Through." ? "answered" : `stopped: ${reason}`),
    (error: unknown) => {
      if (stop.signal.aborted) return "interrupted";
      if (error instanceof ModelError && /^.+\n.+$/.test(error.message)) return "cause and cure";
      throw error;
    },
  );
  calm = true;
  expect(await ask("And now?")).toEqual({ reason: "answered", answer: "Calm." });
  expect(refusals).toEqual([]);
  expect(ran).toEqual([...new Set(ran)]);
  if (ending === "answered") expect(ran).toHaveLength(made);
  // Giving up at the first fault would meet every rule above.
  const struck = steps.filter((step) => typeof step === "string");
  const isMild = struck.length <= 2 && struck[0] !== struck[1] && !struck.includes("overflow");
  if (isMild && !stop.signal.aborted) expect(ending).toBe("answered");
  return ending;
}

test("in every storm of random faults, end with an answer or a reason, run no call twice, and keep a valid history", async () => {
  const base = await scripted([]);
  skipWaits();
  const endings: string[] = [];
  const property = fc.asyncProperty(Storm, async (storm) => {
    endings.push(await weather(storm, base));
  });
  await fc.assert(property, { numRuns: RUNS });

  expect(new Set(endings)).toEqual(
    new Set(["answered", "interrupted", "cause and cure", "stopped: empty"]),
  );
}, 180_000);
