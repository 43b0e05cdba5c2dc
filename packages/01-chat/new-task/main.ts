// The chat, with a history that is trimmed before each request.
import type { Conversation, Outcome } from "@byhand/core";
import { runStage } from "@byhand/terminal";
import { runAgent } from "../src/agent.ts";
import { createAgent, type Setup } from "../src/stage.ts";
import { trimHistory } from "./trim-history.ts";

// So small that it forgets within a few turns.
const MAX_CHARACTERS = 400;

function createStage(setup: Setup): Conversation {
  const agent = createAgent(setup);
  let { messages } = agent;

  function ask(prompt: string): Promise<Outcome> {
    messages = trimHistory([...messages, { role: "user", content: prompt }], MAX_CHARACTERS);
    return runAgent({ ...agent, messages });
  }
  return { ask };
}

await runStage(createStage, { stage: 1 });
