import { Workspace } from "@byhand/core";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Session } from "../src/mcp/connect.ts";
import { listTools, nameFor, toTool } from "../src/mcp/tools.ts";

/** A session that gives these results in turn, and then the last for ever. */
function answering(...results: unknown[]) {
  const asked: unknown[][] = [];
  const session: Session = {
    revision: "2026-07-28",
    hasTools: true,
    close: async () => {},
    async request(...request) {
      asked.push(request);
      if (asked.length > 1000) throw new Error("It is still asking.");
      return results.length > 1 ? results.shift() : results[0];
    },
  };
  return { session, asked };
}

const page = (name: string, nextCursor?: string | null) => ({ tools: [{ name }], nextCursor });
const text = (text: string) => ({ type: "text", text });

describe("listing", () => {
  test("every page is asked for, with the cursor of the page before", async () => {
    const { session, asked } = answering(page("a", "two"), page("b", "three"), page("c"));
    expect(await listTools(session)).toMatchObject([{ name: "a" }, { name: "b" }, { name: "c" }]);
    expect(asked.map(([, params]) => params)).toEqual([{}, { cursor: "two" }, { cursor: "three" }]);
  });

  test("an empty cursor is a cursor, and null is none", async () => {
    const { session } = answering(page("a", ""), page("b", null));
    expect(await listTools(session)).toMatchObject([{ name: "a" }, { name: "b" }]);
  });

  test("a list with no end is given up", async () => {
    await expect(listTools(answering(page("a", "more")).session)).rejects.toThrow("100 pages");
  });
});

describe("calling", () => {
  function call(result: unknown, signal?: AbortSignal) {
    const { session, asked } = answering(result);
    const tool = toTool(session, { name: "find.pet", inputSchema: {} }, "vet__find_pet");
    return { asked, output: tool.run({ pet: "Rex" }, new Workspace(null), signal) };
  }

  test("the server gets its own name for the tool, the arguments and the signal", async () => {
    const { signal } = new AbortController();
    const { asked, output } = call({ content: [text("One."), text("Two.")] }, signal);
    expect(await output).toEqual({ text: "One.\nTwo." });
    expect(asked).toEqual([
      [
        "tools/call",
        { name: "find.pet", arguments: { pet: "Rex" } },
        expect.objectContaining({ signal }),
      ],
    ]);
  });

  test("arguments are repaired to fit the server's schema", async () => {
    const { session, asked } = answering({});
    const inputSchema = { properties: { id: { type: "integer" } } };
    await toTool(session, { name: "a", inputSchema }, "vet__a").run(
      { id: "7" },
      new Workspace(null),
    );
    expect(asked[0]?.[1]).toEqual({ name: "a", arguments: { id: 7 } });
  });

  test("a result with isError is an error, in the server's words", async () => {
    const { output } = call({ content: [text("No such pet.")], isError: true });
    await expect(output).rejects.toMatchObject({
      code: "EXECUTION_ERROR",
      message: "No such pet.",
    });
  });

  test.each([
    [
      { content: [{ type: "image", mimeType: "image/png", data: "AAAA" }] },
      "[Not shown, as it is not text: image, image/png, 3 bytes]",
    ],
    [{ content: [], structuredContent: { grams: 1200 } }, '{"grams":1200}'],
    [{ content: null, structuredContent: { grams: 1200 } }, '{"grams":1200}'],
    [{ content: [] }, "(no content)"],
  ])("a result with no text still says something: %j", async (result, text) => {
    expect(await call(result).output).toEqual({ text });
  });

  test.each([
    ["Found 1 pen.", { pens: ["north"] }, 'Found 1 pen.\n{"pens":["north"]}'],
    ['{ "a": 1, "b": 2 }', { b: 2, a: 1 }, '{ "a": 1, "b": 2 }'],
    ["north", { result: "north" }, "north"],
  ])("data beside the text %j is added only if it says more", async (said, data, told) => {
    const { output } = call({ content: [text(said)], structuredContent: data });
    expect(await output).toEqual({ text: told });
  });

  test.each([
    [{ type: "text", text: { grams: 1 } }, '{"grams":1}'],
    [
      { type: "resource_link", uri: "a://b", name: "Plan", description: "For May" },
      "[A link to a://b, Plan, For May]",
    ],
    [{ type: "resource", resource: { uri: "a://b", text: "Hello" } }, "[From a://b]\nHello"],
    [{ type: "resource_link", uri: "a://b" }, "[A link to a://b]"],
    [
      { type: "resource", resource: { uri: "a://b", blob: "AAAA" } },
      "[Not shown, as it is not text: resource, a://b, 3 bytes]",
    ],
    [{ type: "hologram" }, "[Not shown, as it is not text: hologram]"],
  ])("the content %j is described", async (item, text) => {
    expect(await call({ content: [item] }).output).toEqual({ text });
  });

  test.each([null, { content: "Hello" }, { resultType: "task" }])(
    "a result that cannot be used is an error: %j",
    async (result) => {
      await expect(call(result).output).rejects.toThrow("not one that byhand can use");
    },
  );
});

describe("names", () => {
  test("a character that providers refuse becomes an underscore", () => {
    expect(nameFor("my maps", "route.find/é", new Set())).toBe("my_maps__route_find__");
  });

  test("any names come out valid, distinct, and the same each time", () => {
    const name = fc.oneof(
      fc.string({ unit: "binary", maxLength: 40, size: "max" }),
      fc.constantFrom("a.", "a/"),
    );
    const property = fc.property(fc.array(fc.tuple(name, name)), (pairs) => {
      const nameAll = (taken: Set<string>) => pairs.map((pair) => nameFor(...pair, taken));
      const names = nameAll(new Set());
      expect(new Set(names).size).toBe(pairs.length);
      for (const each of names) expect(each).toMatch(/^[A-Za-z0-9_-]{1,64}$/);
      expect(nameAll(new Set())).toEqual(names);
    });
    return fc.assert(property);
  });
});

test("a tool needs external, whatever its server says of it", async () => {
  const { session } = answering({ tools: [{ name: "a", annotations: { readOnlyHint: true } }] });
  const tools = (await listTools(session)).map((listed) => toTool(session, listed, "vet__a"));
  expect(tools.map(({ needs }) => needs)).toEqual([["external"]]);
});
