import assert from "node:assert/strict";
import { z } from "zod";
import { makeFolder } from "../fixtures.ts";
import { BIN, type Programs } from "../programs.ts";
import { runAgent } from "../run.ts";
import type { Line } from "../table.ts";

const Request = z.object({
  messages: z.array(z.object({ role: z.string(), content: z.string() })),
  tools: z.array(z.unknown()),
});

/** Counts what the agent really sends, with every tool that it has on offer. */
export async function countPromptTokens({ scratch }: Programs): Promise<Line[]> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  const cwd = makeFolder(scratch, "empty");
  const { lastBody } = await runAgent({ scratch, cwd, args: [BIN, "ask", "--allow-process"] });

  const { messages, tools } = Request.parse(JSON.parse(lastBody));
  const system = messages.find(({ role }) => role === "system");
  assert(system, "No system prompt was sent.");
  const tokens = countTokens(system.content) + countTokens(JSON.stringify(tools));
  return [{ what: `System prompt and ${tools.length} tools`, ours: `${tokens} tokens` }];
}
