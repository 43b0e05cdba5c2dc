// The peer: OpenAI's own tool loop, with byhand's system prompt and file tools, in its sandbox.

import { parametersOf } from "@byhand/04-four-tools/tool.ts";
import { TOOLS } from "@byhand/08-edit-file/stage.ts";
import { SYSTEM_PROMPT } from "@byhand/16-subagents/prompt.ts";
import { Workspace } from "@byhand/core";
import OpenAI from "openai";

const workspace = new Workspace(".");
const tools = TOOLS.map((tool) => ({
  type: "function" as const,
  function: {
    name: tool.name,
    description: tool.description,
    parameters: parametersOf(tool),
    parse: (text: string): object => JSON.parse(text),
    function: async (input: object) => (await tool.run(tool.input.parse(input), workspace)).text,
  },
}));

const client = new OpenAI({ baseURL: process.env.BYHAND_BASE_URL ?? "", apiKey: "none" });
const runner = client.chat.completions.runTools(
  {
    model: "bench",
    stream: true,
    messages: [
      { role: "system", content: SYSTEM_PROMPT },
      { role: "user", content: process.argv.at(-1) ?? "" },
    ],
    tools,
  },
  { maxChatCompletions: 1000 },
);
console.log(await runner.finalContent());
