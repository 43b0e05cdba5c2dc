import { say } from "@byhand/practice";
import { expect, test } from "vitest";
import { readReply } from "../src/reply.ts";
import { scripted } from "../src/testing.ts";
import { messagesModel, readMessage } from "../src/wires/messages.ts";
import { readResponse } from "../src/wires/responses.ts";

const USAGE = { inputTokens: 100, outputTokens: 5, cachedTokens: 80 };
const choices = [{ message: { content: "Hi" } }];

test("cached tokens are read in each format, and count among the tokens in", () => {
  const chat = { prompt_tokens: 100, completion_tokens: 5 };
  const details = { cached_tokens: 80 };
  const responses = { input_tokens: 100, output_tokens: 5, input_tokens_details: details };
  const messages = {
    input_tokens: 5,
    cache_creation_input_tokens: 15,
    cache_read_input_tokens: 80,
    output_tokens: 5,
  };
  const replies = [
    readReply({ choices, usage: { ...chat, prompt_tokens_details: details } }, []),
    readReply({ choices, usage: { ...chat, prompt_cache_hit_tokens: 80 } }, []),
    readResponse({ output: [], usage: responses }, []),
    readMessage({ content: [], usage: messages }, []),
  ];
  expect(replies.map(({ usage }) => usage)).toEqual([USAGE, USAGE, USAGE, USAGE]);
});

test("with none cached, the usage has no such field", () => {
  const usage = { prompt_tokens: 100, completion_tokens: 5, prompt_tokens_details: null };
  expect(readReply({ choices, usage }, []).usage).toStrictEqual({
    inputTokens: 100,
    outputTokens: 5,
  });
});

test("on Messages, the system prompt and the end of the request are marked for the cache", async () => {
  const { anthropic, server, onEvent } = await scripted([say("Hi")], {}, { wire: "messages" });
  const messages = [
    { role: "system" as const, content: "Be brief." },
    { role: "user" as const, content: "Hi" },
  ];
  await messagesModel(anthropic, "scripted")({ messages, tools: [], onEvent });
  const cache_control = { type: "ephemeral" };
  expect(server.requests[0].body).toMatchObject({
    system: [{ type: "text", text: "Be brief.", cache_control }],
    cache_control,
  });
});
