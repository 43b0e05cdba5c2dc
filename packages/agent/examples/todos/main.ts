import { createAgent } from "@byhand/agent";
import { startApi } from "./api.ts";
import { todoTools } from "./tools.ts";

const api = await startApi();
const { listTodos, addTodo } = todoTools(api.url);

const agent = createAgent({
  provider: "practice", // Not a language model. Leave this out to use your choice from setup.
  systemPrompt: "You keep the user's todo list. Use the tools to see or change it. Be brief.",
  builtInTools: false,
  tools: [listTodos, addTodo],
  approve({ tool, input }) {
    console.log(`Asked about ${tool} ${JSON.stringify(input)}`);
    return { choice: "yes" };
  },
  onEvent(event) {
    if (event.type !== "start") return;
    const caveat = event.provider === "practice" ? " (not a language model)" : "";
    console.log(`Model: ${event.model}${caveat}`);
  },
});

try {
  for (const prompt of ['Add a todo: "Buy cuttlebone"', "List my todos"]) {
    console.log(`> ${prompt}`);
    const { reason, answer } = await agent.run({ prompt, timeout: 300 });
    console.log(reason === "answered" ? answer : `Stopped: ${reason}`);
    console.log();
  }
} finally {
  api.close();
}
