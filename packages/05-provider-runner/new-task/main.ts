// The stage's own loop, with the practice model to fall back on.
import type { Outcome } from "@byhand/core";
import { connect } from "@byhand/providers";
import { runStage } from "@byhand/terminal";
import { runAgent } from "../src/agent.ts";
import { createModel } from "../src/model.ts";
import { createAgent } from "../src/stage.ts";
import { withFallback } from "./fallback.ts";

await runStage(
  async (setup) => {
    const spare = await connect({ provider: "practice" });
    const model = withFallback(createModel(setup), createModel(spare));
    const agent = { ...createAgent(setup), model };

    function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
      agent.messages.push({ role: "user", content: prompt });
      return runAgent(agent, signal);
    }
    return { ask };
  },
  { stage: 5 },
);
