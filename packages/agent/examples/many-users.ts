import { type ContextTool, createAgent, type Message, type ToolOutput } from "@byhand/agent";
import { z } from "zod";

const pets: Record<string, string> = { Ann: "Thunderbolt, a tortoise", Bob: "Pip, a budgie" };

const listPets: ContextTool<{ user: string }> = {
  name: "list_pets",
  description: "List the user's pets.",
  input: z.object({}),
  needs: [],
  async run(_input, _workspace, _signal, { context }): Promise<ToolOutput> {
    return { text: pets[context.user] ?? "None." };
  },
};

// The practice model is not a language model. Leave out `provider` to use the one you chose.
const agent = createAgent({ provider: "practice", builtInTools: false, tools: [listPets] });
const conversations = new Map<string, readonly Message[]>();

async function reply(user: string, prompt: string): Promise<void> {
  const { answer, reason, messages } = await agent.run({
    prompt,
    context: { user },
    messages: conversations.get(user),
    onEvent(event) {
      if (event.type === "tool_call") console.log(`${user}: calling ${event.name}`);
    },
  });
  conversations.set(user, messages);
  console.log(`${user}: ${reason === "answered" ? answer : reason}`);
}

console.log("On the practice model, which is not a language model.");
await Promise.all([reply("Ann", "List my pets"), reply("Bob", "List my pets")]);
