// The stage, but it may read only one file for each prompt.
import { readFile } from "@byhand/02-read-file/tools/read-file.ts";
import type { Conversation, Outcome } from "@byhand/core";
import { runStage } from "@byhand/terminal";
import { runAgent } from "../src/agent.ts";
import { createAgent, type Setup } from "../src/stage.ts";
import { listFiles } from "../src/tools/list-files.ts";
import { limitCalls } from "./call-limits.ts";

function createStage(setup: Setup): Conversation {
  const agent = createAgent(setup);

  function ask(prompt: string): Promise<Outcome> {
    agent.messages.push({ role: "user", content: prompt });
    return runAgent({ ...agent, tools: [limitCalls(readFile, 1), listFiles] });
  }
  return { ask };
}

await runStage(createStage, { stage: 3 });
