import { type Conversation, type Outcome, SettingsError } from "@byhand/core";
import { type Connection, ModelError } from "@byhand/providers";
import { createStage, type Setup } from "../stage.ts";
import { aiSdkRunner } from "./ai-sdk.ts";
import { anthropicRunner } from "./anthropic.ts";
import { openaiRunner } from "./openai.ts";

export type RunnerName = "hand" | "openai" | "anthropic" | "ai-sdk";

export type RunnerSetup = Setup & Connection & { readonly runner?: RunnerName };

export interface Runner {
  /** The one format that it speaks. Our own loop speaks them all. */
  readonly wire?: Setup["wire"];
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
  const conversation = create({ ...setup, maxSteps });

  async function ask(prompt: string, signal?: AbortSignal): Promise<Outcome> {
    try {
      return await conversation.ask(prompt, signal);
    } catch (error) {
      throw modelErrorIn(error) ?? error;
    }
  }
  return { ask };
}

/** The SDKs wrap our ModelError, which has the useful message, in errors of their own. */
function modelErrorIn(error: unknown): ModelError | undefined {
  if (error instanceof ModelError) return error;
  return error instanceof Error ? modelErrorIn(error.cause) : undefined;
}
