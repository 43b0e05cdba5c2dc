import { scripted } from "@byhand/providers/testing";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { runAgent } from "../src/agent.ts";
import { createAgent } from "../src/stage.ts";

const PING = { id: "1", type: "function", function: { name: "ping", arguments: "{}" } };

/** Runs the loop on a model that is only a function: it calls a tool, then answers. */
async function play(signal?: AbortSignal) {
  const run = vi.fn(async () => ({ text: "pong" }));
  const ping = { name: "ping", description: "Pings.", input: z.object({}), needs: [], run };
  const model = vi
    .fn()
    .mockResolvedValueOnce({
      message: { role: "assistant", tool_calls: [PING] },
      finish_reason: "tool_calls",
    })
    .mockResolvedValue({ message: { role: "assistant", content: "Done." }, finish_reason: "stop" });
  const agent = createAgent({ ...(await scripted([])), tools: [ping] });
  return { outcome: await runAgent({ ...agent, model }, signal), model, run };
}

test("the loop needs no client: any Model function will do", async () => {
  const { outcome, model } = await play();
  expect(outcome).toEqual({ reason: "answered", answer: "Done." });
  expect(model.mock.calls[0][0].tools).toMatchObject([{ function: { name: "ping" } }]);
});

test("the signal reaches the model and each tool", async () => {
  const { signal } = new AbortController();
  const { model, run } = await play(signal);
  expect(model.mock.calls[0][0].signal).toBe(signal);
  expect(run.mock.calls[0][2]).toBe(signal);
});
