import { createSimulator, say } from "@byhand/practice";
import { expect, test } from "vitest";
import { callsIn, complete, on, TOOLS, tool, WIRES } from "./bench.ts";

const text = { type: "string" };
const object = (properties, more = {}) => ({ type: "object", properties, ...more });
const nested = { type: "array", items: object({ $top: text, properties: { $ref: "#/$defs/a" } }) };
const ODD = tool(
  "1password__find",
  object(
    { "filter[id]": { type: "integer" }, "filter(id)": text, 城市: text, plain: nested },
    { required: ["filter[id]"], $defs: { a: text } },
  ),
);

/** A server that calls its one tool, by the names that it was given. */
async function calling(args: (keys: string[]) => string) {
  const sent = [];
  const connection = await on(async (_url, init) => {
    sent.push(JSON.parse(init.body));
    const { name, parameters } = sent[0].tools[0].function;
    const keys = [parameters, parameters.properties.plain.items].flatMap(({ properties }) =>
      Object.keys(properties),
    );
    const tool_calls = [{ id: "c", function: { name, arguments: args(keys) } }];
    return Response.json({ choices: [{ message: { tool_calls } }] });
  });
  return { sent, connection };
}

test("a server gets only names that every provider takes, each with its meaning", async () => {
  const { sent, connection } = await calling(() => "{}");
  await complete(connection, { tools: [ODD, ...TOOLS] });
  const [{ function: odd }, ...others] = sent[0].tools;
  const { properties, required } = odd.parameters;
  const names = [...Object.keys(properties), ...Object.keys(properties.plain.items.properties)];
  expect(odd.name).toMatch(/^_1password__find/);
  expect(new Set(names.filter((name) => /^[\w.-]{1,64}$/.test(name))).size).toBe(6);
  expect(required).toEqual([names[0]]);
  expect(properties[names[2]].description).toBe("城市:");
  expect(properties.plain.items.properties.properties).toEqual({ $ref: "#/$defs/a" });
  expect(others).toEqual(TOOLS);
});

test.each([false, true])(
  "a call has its real names, and its values (stream: %s)",
  async (stream) => {
    const args = ([id, other, , , top]) =>
      `{"${id}": 7300112233445566771, "${other}":"x", "plain":[{"${top}":"\\"$top\\": 1"}]}`;
    const { sent, connection } = await calling(args);
    const reply = await complete(connection, { tools: [ODD], stream });
    const real = args(["filter[id]", "filter(id)", "", "", "$top"]);
    expect(callsIn(reply)).toEqual([`1password__find ${real}`]);

    await complete(connection, { tools: [ODD], messages: [reply.message] });
    expect(JSON.stringify(sent[1])).not.toMatch(/"1password|filter\[id\]\\"/);
  },
);

test.each(WIRES)("an earlier call goes by its alias on %s", async (wire) => {
  const server = createSimulator([say("Found.")]);
  const call = { name: "1password__find", arguments: '{"filter[id]":1}' };
  const messages = [
    { role: "user", content: "Find it" },
    { role: "assistant", tool_calls: [{ id: "c", type: "function", function: call }] },
    { role: "tool", tool_call_id: "c", content: "one" },
  ];
  await complete(await on(server.fetch, { wire }), { tools: [ODD], messages });
  const body = JSON.stringify(server.requests[0].body);
  expect(body.match(/"_1password__find_\w+"/g)).toHaveLength(2);
  expect(body).not.toMatch(/filter\[id\]\\?"/);
});
