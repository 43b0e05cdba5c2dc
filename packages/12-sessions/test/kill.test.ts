import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import path from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { say } from "@byhand/practice";
import { bundle } from "@byhand/terminal/testing";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { answerOpenCalls, applyEntry } from "../src/history.ts";
import { readSession } from "../src/sessions/folder.ts";
import { makeDesk } from "./desk.ts";

const KILLS = process.env.CI ? 100 : 5;
const KILLS_A_SESSION = 5;

const victim = fileURLToPath(await bundle(new URL("victim.ts", import.meta.url)));
const linesOf = (text: string) => text.split("\n").slice(0, -1);

/** Starts the agent, and waits for its first finished call. */
async function start({ home, workspace }: ReturnType<typeof makeDesk>, run: number) {
  const child = spawn(process.execPath, [victim, home, workspace.root, `run${run}`]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let printed = "";
  child.stdout.on("data", (piece) => {
    printed += piece;
  });
  const errors = text(child.stderr);
  const closed = once(child, "close");
  await Promise.race([once(child.stdout, "data"), closed]);

  /** Gives the calls that it said were finished. */
  async function kill() {
    child.kill("SIGKILL");
    await closed;
    expect(await errors).toBe("");
    return linesOf(printed);
  }
  return { pid: child.pid, kill };
}

test(`killed ${KILLS} times, a session keeps every finished step and runs no call twice`, {
  timeout: 600_000,
}, async () => {
  let desk = makeDesk();
  let finished: string[] = [];

  for (const [run, delay] of fc.sample(fc.noBias(fc.nat(60)), KILLS).entries()) {
    if (run % KILLS_A_SESSION === 0) [desk, finished] = [makeDesk(), []];
    const { kill } = await start(desk, run);
    await sleep(delay);
    finished.push(...(await kill()));

    const { entries } = readSession(desk.latest());
    const told = new Map(
      [...entries.reduce(applyEntry, []), ...answerOpenCalls(entries)]
        .filter((message) => message.role === "tool")
        .map((result) => [result.tool_call_id, result.content]),
    );
    const meals = linesOf(readFileSync(path.join(desk.workspace.root, "meals.txt"), "utf8"));
    expect(finished.at(-1)).toMatch(`run${run}-`);
    for (const id of finished) expect(told.get(id)).toBe(`Fed ${id}.`);
    for (const id of meals) expect(told.get(id)).toMatch(/^Fed|may or may not have happened/);
    expect(new Set(meals).size).toBe(meals.length);
  }
});

test("a second process is refused while the first lives, and let in once it is killed", async () => {
  const desk = makeDesk();
  const { pid, kill } = await start(desk, 0);
  await expect(desk.open([], { resume: true })).rejects.toThrow(`in use by process ${pid}`);
  await kill();
  const { sent } = await desk.ask("Stop", [say("Stopped.")], { resume: true });
  expect(sent()).toContain("Fed ");
});
