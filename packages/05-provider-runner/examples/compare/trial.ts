import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import type { Tool } from "@byhand/04-four-tools/tool.ts";
import { messageOf, Workspace } from "@byhand/core";
import { createSimulator, type Step } from "@byhand/practice";
import OpenAI from "openai";
import { TOOLS } from "../../src/stage.ts";
import type { Runner } from "../runners/create-runner.ts";

const BASE_URL = "http://scripted.invalid";

/** What was seen of one run. */
export interface Trial {
  readonly requests: string[];
  readonly replies: string[];
  /** The tool results in the last request that the server accepted. */
  readonly told: string[];
  /** The message of the error that ended the run, if one did. */
  readonly thrown?: string;
}

export type Play = (script: Step[], extra?: { tool?: Tool; maxSteps?: number }) => Promise<Trial>;

/** Plays scripts to one runner, on the simulator and in an empty folder. */
export function playTo(runner: Runner): Play {
  return async (script, extra) => {
    const { tool, maxSteps } = { maxSteps: 8, ...extra };
    const requests: string[] = [];
    const replies: string[] = [];
    let told: string[] = [];

    const server = createSimulator(
      script.map(
        (step): Step =>
          ({ messages }) => {
            told = messages.filter(({ role }) => role === "tool").map(({ text }) => text);
            return step;
          },
      ),
    );
    const fetch: typeof globalThis.fetch = async (url, init) => {
      requests.push(String(init?.body));
      const response = await server.fetch(url, init);
      replies.push(await response.clone().text());
      return response;
    };
    // Stock clients, because the course's own would repair the very mistakes that we measure.
    const options = { apiKey: "none", maxRetries: 0, fetch };
    const baseUrl = `${BASE_URL}/v1`;
    const connection = {
      provider: "scripted",
      model: "scripted",
      wire: runner.wire ?? "chat",
      baseUrl,
      fetch,
      client: new OpenAI({ ...options, baseURL: baseUrl }),
      anthropic: async () => new Anthropic({ ...options, baseURL: BASE_URL }),
    };

    const folder = mkdtempSync(path.join(tmpdir(), "byhand-compare-"));
    const workspace = new Workspace(folder);
    const tools = tool ? [...TOOLS, tool] : TOOLS;
    try {
      await runner
        .create({ ...connection, workspace, tools, maxSteps, onEvent(): void {} })
        .ask("Go.");
      return { requests, replies, told };
    } catch (error) {
      return { requests, replies, told, thrown: messageOf(error) };
    } finally {
      rmSync(folder, { recursive: true });
    }
  };
}
