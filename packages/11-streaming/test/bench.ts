import { scripted } from "@byhand/providers/testing";
import { createModel } from "../src/wires/create-model.ts";

export const WIRES = ["chat", "responses", "messages"] as const;

export const data = (json) => `data: ${JSON.stringify(json)}\n\n`;

/** One event of a Chat Completions stream. */
export const chunk = (delta, finish_reason?) => data({ choices: [{ delta, finish_reason }] });

/** One request to a scripted server: its reply, and the pieces that were shown on the way. */
export async function askOnce(step, { wire = "chat", stream = true } = {}) {
  const bench = await scripted([step], {}, { wire });
  const messages = [{ role: "user", content: "Hello" }];
  const model = createModel({ ...bench, stream });
  const reply = await model({ messages, tools: [], onEvent: bench.onEvent });
  const shown = (type) => bench.events.flatMap((event) => (event.type === type ? event.text : []));
  return { reply, shown, server: bench.server };
}
