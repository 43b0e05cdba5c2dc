import { say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { expect, test } from "vitest";
import { SYSTEM_PROMPT } from "../src/prompt.ts";
import { createStage } from "../src/stage.ts";

test("the request holds the model's name, the system message and the prompt, and no more", async () => {
  const bench = await scripted([say("Hello.")]);
  await createStage(bench).ask("Hi");
  expect(bench.server.requests[0].body).toEqual({
    model: "scripted",
    messages: [
      { role: "system", content: SYSTEM_PROMPT },
      { role: "user", content: "Hi" },
    ],
  });
});

test("the model's message is kept, so the next request holds the whole conversation", async () => {
  const bench = await scripted([say("Hello, Ada."), say("Ada.")]);
  const stage = createStage(bench);
  await stage.ask("I am Ada.");
  await stage.ask("Who am I?");
  expect(bench.server.requests[1].body.messages.slice(1)).toMatchObject([
    { role: "user", content: "I am Ada." },
    { role: "assistant", content: "Hello, Ada." },
    { role: "user", content: "Who am I?" },
  ]);
});

test("two conversations share nothing", async () => {
  const bench = await scripted([say("One."), say("Two.")]);
  await createStage(bench).ask("First");
  await createStage(bench).ask("Second");
  expect(bench.server.requests[1].body.messages).toHaveLength(2);
});
