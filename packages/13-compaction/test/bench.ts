import path from "node:path";
import { type AgentEvent, Workspace } from "@byhand/core";
import { type Files, makeFolder } from "@byhand/core/testing";
import { type Conversation, createSimulator, type Step, say, use } from "@byhand/practice";
import { connect, type Wire } from "@byhand/providers";
import { onTestFinished } from "vitest";
import { createStage, type Setup } from "../src/stage.ts";

export const PROMPT = "Read every page, and never touch the blue folder.";
export const page = (n: number) => `page ${n} of the diary\n`.repeat(120);
export const PAGES = Object.fromEntries([...Array(40).keys()].map((n) => [`${n}.txt`, page(n)]));
export const read = (n: number) => use("read_file", { path: `${n}.txt` });
export const write = (n: number) => use("write_file", { path: `new-${n}.txt`, content: page(n) });
export const times = (count: number, step: (n: number) => Step) =>
  [...Array(count).keys()].map(step);

interface Options extends Partial<Setup> {
  /** The window that the server really has. */
  readonly holds?: number;
  readonly summary?: Step;
  readonly files?: Files;
  readonly wire?: Wire;
}

export const newHome = () => path.join(makeFolder(), "home");

/** The stage, on a server that plays `script`, and gives `summary` to a request with no tools. */
export async function open(script: Step[], options: Options = {}) {
  const { holds, summary = say("Pages were read."), files = PAGES, wire, ...setup } = options;
  const left = [...script];
  const asked: Conversation[] = [];
  const summaries: Conversation[] = [];
  const respond: Step = (conversation) => {
    (conversation.tools.length > 0 ? asked : summaries).push(conversation);
    return conversation.tools.length > 0 ? (left.shift() ?? say("Done.")) : summary;
  };
  const server = createSimulator(Array(1000).fill(respond), { contextTokens: holds });
  const target = { baseUrl: "http://scripted.invalid/v1", model: "scripted", wire };
  const events: AgentEvent[] = [];
  const workspace = setup.workspace ?? new Workspace(makeFolder(files));
  const stage = createStage({
    ...(await connect(target, { fetch: server.fetch })),
    onEvent: (event) => events.push(event),
    permissions: { write: "allow" },
    maxSteps: 100,
    stream: false,
    ...setup,
    workspace,
  });
  onTestFinished(() => stage.close?.());

  const of = <Type extends AgentEvent["type"]>(type: Type) =>
    events.filter((event): event is Extract<AgentEvent, { type: Type }> => event.type === type);
  return {
    ...stage,
    workspace,
    asked,
    summaries,
    of,
    compactNow: () => stage.commands?.["/compact"]?.(),
    /** How many requests the server refused, for any reason. */
    refused: () => server.requests.length - asked.length - summaries.length,
    last: () => JSON.stringify(asked.at(-1)?.messages),
    outcomes: () => of("tool_result").map((result) => result.code ?? result.status),
  };
}
