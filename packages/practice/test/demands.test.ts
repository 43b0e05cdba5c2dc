import { expect, test } from "vitest";
import { practiceFetch } from "../src/index.ts";
import { tool } from "./agent.ts";
import { post, poster } from "./requests.ts";

const messages = [{ role: "user", content: "Read a.txt" }];
const tools = [tool("read_file", { properties: { path: { type: "string" } } })];
const named = (name) => ({ type: "function", function: { name } });
const replyTo = async (fields) => (await post(practiceFetch, { messages, ...fields })).json();
const messageFor = async (fields) => (await replyTo(fields)).choices[0].message;

test("the practice model makes the call that is demanded, and none that is forbidden", async () => {
  expect((await messageFor({ tools, tool_choice: named("read_file") })).tool_calls).toHaveLength(1);
  expect((await messageFor({ tools, tool_choice: "none" })).tool_calls).toBeUndefined();
});

test("its text ends before a stop sequence", async () => {
  const { content } = await messageFor({});
  expect((await messageFor({ stop: ["§", " "] })).content).toBe(content.split(" ")[0]);
});

test.each([
  ["only text", { response_format: { type: "json_object" } }],
  ["no tool 'other' is offered", { tools, tool_choice: named("other") }],
  [
    "demands a call",
    { tools, tool_choice: "required", messages: [{ role: "user", content: "My name is Ada" }] },
  ],
])("it refuses a demand that it cannot meet: %s", async (words, fields) => {
  expect((await replyTo(fields)).error.message).toContain(words);
});

const format = { type: "json_schema", schema: {} };

test.each([
  ["responses", { input: "Hi", text: { format } }],
  ["messages", { messages, max_tokens: 9, output_config: { format } }],
])("it refuses a schema on %s too", async (path, body) => {
  const response = await poster(path, body, { "anthropic-version": "2023-06-01" })(practiceFetch);
  expect((await response.json()).error.message).toContain("only text");
});
