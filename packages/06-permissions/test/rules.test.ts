import type { Rule } from "@byhand/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { createAccess, isOffered, type PermissionSettings } from "../src/permissions.ts";

const rulesFor = (settings: PermissionSettings) => createAccess(settings).rules;

const NEEDS = ["read", "write", "process", "external"] as const;
const freedom = (rule: Rule) => ["deny", "ask", "allow"].indexOf(rule);

const rule = fc.constantFrom("allow", "ask", "deny", undefined);
const settings = fc.record(
  {
    tools: fc.constantFrom(true, false, undefined),
    read: rule,
    write: rule,
    process: rule,
    external: rule,
  },
  { requiredKeys: [] },
);

test("by default, allow reading, ask about writing and external tools, and deny processes", () => {
  const defaults = { tools: true, read: "allow", write: "ask", process: "deny", external: "ask" };
  expect(rulesFor({})).toMatchObject(defaults);
});

test("let the agent's own settings replace any default", () => {
  const permissions = {
    tools: false,
    read: "ask",
    write: "allow",
    process: "allow",
    external: "deny",
  } as const;
  expect(rulesFor({ permissions })).toEqual(permissions);
});

test("never let a request widen the agent's own settings", async () => {
  const property = fc.asyncProperty(settings, settings, async (permissions, requested) => {
    const [most, got] = [rulesFor({ permissions }), rulesFor({ permissions, requested })];
    expect(NEEDS.filter((need) => freedom(got[need]) > freedom(most[need]))).toEqual([]);
    expect(got.tools && !most.tools).toBe(false);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("narrow the agent's own settings as far as a request asks, and no further", async () => {
  const property = fc.asyncProperty(settings, settings, async (permissions, requested) => {
    const [most, got] = [rulesFor({ permissions }), rulesFor({ permissions, requested })];
    for (const need of NEEDS) {
      const wanted = requested[need] ?? most[need];
      if (freedom(wanted) <= freedom(most[need])) expect(got[need]).toBe(wanted);
    }
    if (most.tools) expect(got.tools).toBe(requested.tools ?? true);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("take a misspelt rule or need as a deny", () => {
  const permissions = { write: "allow" } as const;
  // @ts-expect-error tsx would run this as it is.
  expect(rulesFor({ permissions, requested: { write: "denny" } }).write).toBe("deny");
  // @ts-expect-error And this.
  expect(isOffered(createAccess({ permissions }), { needs: ["writes"] })).toBe(false);
});
