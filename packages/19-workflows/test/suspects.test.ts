import { readFileSync } from "node:fs";
import { Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { gatherEvidence } from "../src/fix/suspects.ts";

/** The evidence for this output, in which ROOT is the workspace. Nothing is run. */
async function gather(files: Record<string, string>, output: string, command = "npm test") {
  const workspace = new Workspace(makeFolder(files));
  const runCall = async (_agent, call) => {
    const file = `${workspace.root}/${JSON.parse(call.function.arguments).path}`;
    return { status: "success", text: readFileSync(file, "utf8").replace(/^/gm, "1| ") };
  };
  const agent = { workspace, onEvent() {}, history: { messages: [], entries: [] } };
  const found = await gatherEvidence(
    { agent, command, runCall },
    output.replaceAll("ROOT", workspace.root),
  );
  const paths = found.sources.map(({ path }) => path);
  return { ...found, paths, names: found.suspects.map(({ name }) => name) };
}

const PROJECT = {
  "test/a.test.js": `import { a } from "../src/a.js";\ntest("fine", () => unused());\ntest("a", () => {\n  assert.equal(a(), 1);\n});`,
  "src/a.js": `import { b } from "./deep";\nexport const unused = () => 0;\nexport const a = () => b();`,
  "src/deep/index.ts": "export const b = (): number => 2;",
  "src/other.js": "export const a = () => 3;",
};

const TAP = `TAP version 13
# Subtest: fine
ok 1 - fine
  ---
  duration_ms: 1.5
  ...
not ok 2 - a
  ---
  location: 'ROOT/test/a.test.js:3:1'
  error: |-
    2 !== 1
  stack: |-
    TestContext.<anonymous> (ROOT/test/a.test.js:4:10)
    Test.run (node:internal/test_runner/test:796:25)
  ...
# fail 1`;
const SPEC = `✔ fine (0.4ms)
✖ a (1.2ms)
ℹ duration_ms 50.1
test at test/a.test.js:3:1
  2 !== 1
      at TestContext.<anonymous> (ROOT/test/a.test.js:4:10)
      at Test.run (node:internal/test_runner/test:796:25)`;
const VITEST = ` ✓ src/other.js (1 test) 2ms
 FAIL  test/a.test.js > a
AssertionError: 2 !== 1
 ❯ test/a.test.js:4:10
   Duration  310ms (transform 20ms)`;

test.for([TAP, SPEC, VITEST])(
  "the suspects are what the failing test calls (%#)",
  async (output) => {
    const { names, test, failure } = await gather(PROJECT, output);
    expect(names).toEqual(["a", "b"]);
    expect(test).toBe('test("a", () => {\n  assert.equal(a(), 1);\n});');
    expect(failure).toMatch(/2 !== 1\nat test\/a.test.js: assert.equal\(a\(\), 1\);$/);
    expect(failure).not.toMatch(/fine|node:|\dms|duration/i);
  },
);

test("a function on the stack comes first", async () => {
  const { names } = await gather(PROJECT, `Error\n    at b (ROOT/src/deep/index.ts:1:9)\n${TAP}`);
  expect(names).toEqual(["b", "a"]);
});

test("Python's imports are followed", async () => {
  const files = {
    "tests/test_a.py": "from shop import cart\n\ndef test_a():\n    assert cart.total() == 1",
    "src/shop/cart.py": "from .tax import rate\n\ndef total():\n    return rate()",
    "src/shop/tax.py": "def rate():\n    return 2",
  };
  expect((await gather(files, "tests/test_a.py:4: AssertionError")).names).toEqual([
    "total",
    "rate",
  ]);
});

test("no test, fixture, runner or setting may be changed, whatever imports it", async () => {
  const kept = {
    "test/helper.js": "",
    "src/a.spec.ts": "",
    "src/__fixtures__/rows.js": "",
    "src/__snapshots__/a.js": "",
    "cases/one.js": "assert.equal(1, 1);",
    "jest.config.js": "",
    "hook.js": "",
    "package.json": "{}",
  };
  const imports = [...Object.keys(kept), "latest.js"].map((file) => `import "./${file}";`);
  const files = { ...kept, "latest.js": "", "verify.js": imports.join("\n") };
  const { paths } = await gather(files, "> node verify.js", "npm test -- ./hook.js");
  expect(paths).toEqual(["latest.js"]);
});
