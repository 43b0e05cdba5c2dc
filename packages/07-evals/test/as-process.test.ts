import { readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { asProcess } from "../src/evals/as-process.ts";

test("a trial's home holds the downloaded models, and nothing else of yours", async () => {
  const yours = makeFolder({ "models/a.gguf": "", "sessions/old.jsonl": "" });
  const list = `const { readdirSync } = require("fs"), home = process.env.BYHAND_HOME;
    console.log(readdirSync(home).join(), readdirSync(home + "/models").join())`;
  const start = asProcess({
    program: process.execPath,
    args: ["-e", list],
    env: { ...process.env, BYHAND_HOME: yours },
    models: path.join(yours, "models"),
  });
  const { stdout, exitCode } = await start([], path.join(makeFolder(), "home"));
  expect([stdout.trim(), exitCode]).toEqual(["models a.gguf", 0]);
});

test("a trial that starts its stage twice gives it the same home", async () => {
  const start = asProcess({
    program: process.execPath,
    args: ["-e", 'fs.appendFileSync(process.env.BYHAND_HOME + "/starts", "x")'],
    env: process.env,
    models: makeFolder(),
  });
  const home = path.join(makeFolder(), "home");
  for (const _ of [1, 2]) await start([], home);
  expect(readFileSync(path.join(home, "starts"), "utf8")).toBe("xx");
});
