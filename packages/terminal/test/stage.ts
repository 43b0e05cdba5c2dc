// The smallest stage, for the tests to run: this package may not import a real one.
import { runStage } from "../src/index.ts";

await runStage(
  ({ client, model, onEvent }) => {
    const messages = [];
    return {
      messages,
      async ask(prompt) {
        if (messages.at(-1)?.role === "user") messages.pop();
        messages.push({ role: "user", content: prompt });
        const { choices, usage } = await client.chat.completions.create({ model, messages });
        const [{ message, finish_reason }] = choices;
        messages.push(message);
        const tokens = { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens };
        onEvent({ type: "reply", text: message.content, usage: tokens });
        return {
          reason: finish_reason === "stop" ? "answered" : finish_reason,
          answer: message.content,
        };
      },
    };
  },
  { stage: 1 },
);
