import { type Files, makeFolder } from "@byhand/core/testing";
import { createSimulator, type Responder, type Step } from "@byhand/practice";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { type AgentConfig, createAgent, type RunResult, type Tool } from "../src/index.ts";

/** An agent on a scripted server, in a folder of `files`. */
export function agentFor(script: Step[] | Responder, files: Files = {}, config: AgentConfig = {}) {
  const server = createSimulator(script);
  const folder = makeFolder(files);
  const notices: string[] = [];
  const agent = createAgent({
    baseUrl: "http://scripted.invalid/v1",
    model: "scripted",
    fetch: server.fetch,
    workspace: folder,
    onEvent: (event) => event.type === "notice" && notices.push(event.message),
    ...config,
  });
  onTestFinished(agent.close);
  return { ...agent, folder, server, notices, sent: () => JSON.stringify(server.requests) };
}

/** Each call of a run: its error code, or else its status. */
export const outcomes = ({ tools }: RunResult) => tools.map(({ code, status }) => code ?? status);

export function tool(name: string, run: Tool["run"] = async () => ({ text: "" })): Tool {
  return { name, description: "A tool of the caller's.", input: z.object({}), needs: [], run };
}
