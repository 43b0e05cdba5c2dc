import fs from "node:fs";
import path from "node:path";
import { createSimulator, say } from "@byhand/practice";
import { connect } from "@byhand/providers";
import { expect, test } from "vitest";
import { makeDesk, namesIn, read, WIRES } from "./desk.ts";

test.skipIf(process.platform === "win32")("only the owner can read what is stored", async () => {
  const desk = makeDesk();
  fs.mkdirSync(path.join(desk.home, "sessions"), { recursive: true, mode: 0o755 });
  await desk.ask("Hello", [say("Hi.")]);
  const modes = namesIn(desk.home).map((name) => fs.statSync(path.join(desk.home, name)).mode);
  expect(modes.map((mode) => mode & 0o777).sort()).toEqual([0o600, 0o600, 0o700, 0o700]);
});

test.each(WIRES)("the key is stored from no prompt, result or reply, on %s", async (wire) => {
  const apiKey = "made-up/key-123";
  const desk = makeDesk({ "a.txt": apiKey });
  const settings = { baseUrl: "http://scripted.invalid/v1", model: "scripted", apiKey, wire };
  const { fetch } = createSimulator([say(`It is ${apiKey}`), read("a.txt"), say("Yes.")]);
  const { ask } = await desk.open([], await connect(settings, { fetch }));
  await ask(`Is it ${apiKey}?`);
  await ask("Read a.txt");
  expect(desk.text()).not.toContain("key-123");
  expect(desk.text().match(/\[key\]/g)).toHaveLength(3);
  expect(fs.readdirSync(desk.home)).toEqual(["sessions"]);
});
