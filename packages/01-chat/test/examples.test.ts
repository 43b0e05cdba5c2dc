import { createSimulator, practiceFetch, say } from "@byhand/practice";
import { envServing } from "@byhand/providers/testing";
import { runFile, runInProcess } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

const HELLO = new URL("../examples/hello.ts", import.meta.url);
const CHAT = new URL("../examples/chat.ts", import.meta.url);

test("hello.ts prints the reply of the server, model and key that the variables name", async () => {
  const { fetch, requests } = createSimulator([say("No idea.")]);
  const env = { ...(await envServing(fetch)), OPENAI_MODEL: "tiny", OPENAI_API_KEY: "made-up" };
  expect(await runFile(HELLO, [], { env })).toMatchObject({ code: 0, stdout: "No idea.\n" });
  expect(requests[0].body.model).toBe("tiny");
  expect(requests[0].headers.authorization).toBe("Bearer made-up");
});

test("chat.ts sends the whole list again with each prompt", async () => {
  const { fetch, requests } = createSimulator([say("Hello."), say("Goodbye.")]);
  const run = await runInProcess(CHAT, ["Hi", "Bye"], { fetch });
  expect(run).toMatchObject({ code: 0, stdout: "> Hi\nHello.\n> Bye\nGoodbye.\n" });
  expect(requests[1].body.messages).toMatchObject([
    { role: "system" },
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello." },
    { role: "user", content: "Bye" },
  ]);
});

test("on the practice model, chat.ts knows a name only within one conversation", async () => {
  const chat = (...prompts: string[]) => runInProcess(CHAT, prompts, { fetch: practiceFetch });
  const told = await chat("My name is Ada.", "What is my name?");
  expect(told.stdout).toContain("> What is my name?\nYou said: My name is Ada.");
  expect((await chat("What is my name?")).stdout).not.toContain("Ada");
});
