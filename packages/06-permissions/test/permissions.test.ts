import { writeFile } from "@byhand/04-four-tools/tools/write-file.ts";
import type { Rule } from "@byhand/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { permissionsFor, ruleFor } from "../src/permissions/rules.ts";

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
  expect(permissionsFor({})).toMatchObject(defaults);
});

test("let the ceiling replace any default", () => {
  const ceiling = {
    tools: false,
    read: "ask",
    write: "allow",
    process: "allow",
    external: "deny",
  } as const;
  expect(permissionsFor({ ceiling })).toEqual(ceiling);
});

test("never let a request widen the ceiling", async () => {
  const property = fc.asyncProperty(settings, settings, async (ceiling, request) => {
    const [most, got] = [permissionsFor({ ceiling }), permissionsFor({ ceiling, request })];
    expect(NEEDS.filter((need) => freedom(got[need]) > freedom(most[need]))).toEqual([]);
    expect(got.tools && !most.tools).toBe(false);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("narrow the ceiling as far as a request asks, and no further", async () => {
  const property = fc.asyncProperty(settings, settings, async (ceiling, request) => {
    const [most, got] = [permissionsFor({ ceiling }), permissionsFor({ ceiling, request })];
    for (const need of NEEDS) {
      const wanted = request[need] ?? most[need];
      if (freedom(wanted) <= freedom(most[need])) expect(got[need]).toBe(wanted);
    }
    if (most.tools) expect(got.tools).toBe(request.tools ?? true);
  });
  await fc.assert(property, { numRuns: 500 });
});

test("take a misspelt rule or need as a deny", () => {
  const ceiling = { write: "allow" } as const;
  // @ts-expect-error tsx would run this as it is.
  expect(permissionsFor({ ceiling, request: { write: "denny" } }).write).toBe("deny");
  // @ts-expect-error And this.
  expect(ruleFor({ ...writeFile, needs: ["writes"] }, permissionsFor({ ceiling }))).toBe("deny");
});
