import { createStage as chat } from "@byhand/01-chat/stage.ts";
import { createStage as readFile } from "@byhand/02-read-file/stage.ts";
import { createStage as agentLoop } from "@byhand/03-agent-loop/stage.ts";
import { createStage as fourTools } from "@byhand/04-four-tools/stage.ts";
import { createStage as providerRunner } from "@byhand/05-provider-runner/stage.ts";
import { createStage as permissions, type Setup } from "@byhand/06-permissions/stage.ts";
import type { Conversation } from "@byhand/core";
import { z } from "zod";

export const Format = z.enum(["chat", "responses", "messages"]);
export type Format = z.output<typeof Format>;

export interface Stage {
  readonly number: number;
  readonly name: string;
  readonly create: (setup: Omit<Setup, "tools">) => Conversation;
  readonly hasFormats?: boolean;
  /** What to look out for. */
  readonly hint: string;
  readonly prompts: readonly [string, ...string[]];
}

export const PRACTICE = "practice model: not a language model";

export const FORMATS: Record<Format, string> = {
  chat: "Chat Completions",
  responses: "OpenAI Responses",
  messages: "Anthropic Messages",
};

export const STAGES: readonly Stage[] = [
  {
    number: 1,
    name: "Chat",
    create: chat,
    hint: "One request, and no tools: the model cannot see your files. Ask twice, and watch the whole list go out again.",
    prompts: ["What is this project about?", "What did I say before?"],
  },
  {
    number: 2,
    name: "One tool call",
    create: readFile,
    hint: "The model asks for a file, and the program reads it. Step as far as the call, edit the file, then carry on.",
    prompts: [
      "Read README.md",
      "Read ../diary.txt",
      "Read .env",
      "Read README.md, then the file it names",
    ],
  },
  {
    number: 3,
    name: "The loop",
    create: agentLoop,
    hint: "The program runs each call and asks again, until a reply has no calls. Even an error is a result to act on.",
    prompts: [
      "What is this project about?",
      "Read note.txt",
      "Read README.md, then the file it names",
    ],
  },
  {
    number: 4,
    name: "Four tools",
    create: fourTools,
    hint: "Now it can search and write. Keep an eye on summary.txt: nobody asks you before it is overwritten.",
    prompts: [
      "Which file mentions cuttlebone?",
      "Summarise notes.txt into summary.txt",
      "Read notes.txt and summary.txt",
    ],
  },
  {
    number: 5,
    name: "API formats",
    create: providerRunner,
    hasFormats: true,
    hint: "One loop speaks three API formats. Change the format and open a request: the message list keeps its shape, and the JSON does not.",
    prompts: ["Which file mentions cuttlebone?", "Read ../diary.txt", "What files are here?"],
  },
  {
    number: 6,
    name: "Permissions",
    create: permissions,
    hasFormats: true,
    hint: "A write waits for your answer. Try all four answers, or edit the file while the question is open.",
    prompts: [
      "Summarise notes.txt into summary.txt",
      'Write "Buy a bulb" to todo.txt',
      'Write "hello" to ../diary.txt',
    ],
  },
];
