// The stage, with read_json as its one tool.
import type { Conversation, Outcome } from "@byhand/core";
import { runStage } from "@byhand/terminal";
import { runAgent } from "../src/agent.ts";
import { createAgent, type Setup } from "../src/stage.ts";
import { readJson } from "./read-json.ts";

function createStage(setup: Setup): Conversation {
  const agent = { ...createAgent(setup), tool: readJson };

  function ask(prompt: string): Promise<Outcome> {
    agent.messages.push({ role: "user", content: prompt });
    return runAgent(agent);
  }
  return { ask };
}

await runStage(createStage, { stage: 2 });
