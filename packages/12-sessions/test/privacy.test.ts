import fs from "node:fs";
import path from "node:path";
import { call, calls, createSimulator, type Step, say, use } from "@byhand/practice";
import { connect, type Wire } from "@byhand/providers";
import { describe, expect, test } from "vitest";
import { makeDesk, namesIn, read, WIRES } from "./desk.ts";

test.skipIf(process.platform === "win32")("only the owner can read what is stored", async () => {
  const desk = makeDesk();
  fs.mkdirSync(path.join(desk.home, "sessions"), { recursive: true, mode: 0o755 });
  await desk.ask("Hello", [say("Hi.")]);
  const modes = namesIn(desk.home).map((name) => fs.statSync(path.join(desk.home, name)).mode);
  expect(modes.map((mode) => mode & 0o777).sort()).toEqual([0o600, 0o700]);
});

const apiKey = "made-up/key-123";

async function withKey(wire: Wire, script: Step[]) {
  const server = createSimulator(script);
  const settings = { baseUrl: "http://scripted.invalid/v1", model: "scripted", apiKey, wire };
  return connect(settings, { fetch: server.fetch });
}

describe.each(WIRES)("the key, on %s", (wire) => {
  test("is stored from no prompt, call, result or reply", async () => {
    const desk = makeDesk({ "a.txt": apiKey });
    const search = use("search_files", { pattern: apiKey });
    const script = [say(`It is ${apiKey}`), read("a.txt"), search, say("Yes.")];
    const { ask } = await desk.open([], await withKey(wire, script));
    await ask(`Is it ${apiKey}?`);
    await ask("Read a.txt");
    expect(desk.text()).not.toContain("key-123");
    expect(desk.text()).toMatch(/Is it \[key\].*It is \[key\].*1\| \[key\].*pattern.{5}\[key\]/s);
  });

  test("is not stored from signed thinking, and that session still resumes", async () => {
    const desk = makeDesk();
    const reasoning = `The key is ${apiKey}`;
    const script = [calls([call("list_files")], { reasoning }), say("Seen.", { reasoning })];
    await desk.ask("Look", [], await withKey(wire, script));
    expect(desk.text()).not.toContain("key-123");

    const later = await withKey(wire, [say("Yes.")]);
    expect((await desk.ask("Sure?", [], { ...later, resume: true })).answer).toBe("Yes.");
  });
});
