import { type Conversation, SettingsError } from "@byhand/core";
import { createStage } from "../../src/stage.ts";
import { type AiSdkSetup, aiSdkRunner } from "./ai-sdk.ts";
import { type AnthropicSetup, anthropicRunner } from "./anthropic.ts";
import { openaiRunner } from "./openai.ts";

export type RunnerName = "hand" | "openai" | "anthropic" | "ai-sdk";

export interface RunnerSetup extends AnthropicSetup, AiSdkSetup {
  readonly runner?: RunnerName;
  /** The API format that the server is sent. */
  readonly wire: string;
}

export interface Runner {
  /** The one format that it is run on. Our own loop runs on them all. */
  readonly wire?: "chat" | "messages";
  readonly create: (setup: RunnerSetup) => Conversation;
}

export const RUNNERS: Record<RunnerName, Runner> = {
  hand: { create: createStage },
  openai: { create: openaiRunner, wire: "chat" },
  anthropic: { create: anthropicRunner, wire: "messages" },
  "ai-sdk": { create: aiSdkRunner, wire: "chat" },
};

export function createRunner(setup: RunnerSetup): Conversation {
  const { runner = "hand", maxSteps = 8 } = setup;
  const { create, wire = setup.wire } = RUNNERS[runner];
  if (wire !== setup.wire) {
    throw new SettingsError(
      `The ${runner} runner speaks only --wire ${wire}, not ${setup.wire}.\nLeave out --wire, or use --runner hand, which speaks all three.`,
    );
  }
  return create({ ...setup, maxSteps });
}
