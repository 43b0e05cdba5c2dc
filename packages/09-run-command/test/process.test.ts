import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { bare, DECOY, inside, needSandbox, needShell, openFolder, outOfTime } from "./support.ts";

beforeEach(needShell);

const PATIENCE = { timeout: 30_000 };

/** A workspace with a script that adds to a file for as long as it lives, up to a minute. */
function openHeart() {
  const script = "for i in $(seq 1200); do [ -e stop ] && exit; echo >> beats; sleep 0.05; done";
  const workspace = openFolder({ "beat.sh": script });
  const file = path.join(workspace.root, "beats");
  const beats = () => (existsSync(file) ? readFileSync(file).length : 0);
  onTestFinished(() => writeFileSync(path.join(workspace.root, "stop"), ""));
  return {
    workspace,
    nextBeat(before = beats()) {
      return vi.waitFor(() => expect(beats()).toBeGreaterThan(before), PATIENCE);
    },
    async expectStopped() {
      await sleep(100);
      const last = beats();
      await sleep(300);
      expect(last).toBeGreaterThan(0);
      expect(beats()).toBe(last);
    },
  };
}

const ENDINGS = {
  "its time limit": async (run: typeof bare, start: string) => {
    const heart = openHeart();
    const running = () => run(heart.workspace, `${start} & sleep 50`, { seconds: 40 });
    expect((await outOfTime(40, running, () => heart.nextBeat(0))).timedOut).toBe(true);
    return heart;
  },
  "Ctrl-C": async (run: typeof bare, start: string) => {
    const heart = openHeart();
    const stop = new AbortController();
    const running = run(heart.workspace, `${start} & sleep 50`, { signal: stop.signal });
    await heart.nextBeat(0);
    stop.abort();
    expect(await running).toMatchObject({ timedOut: false, leftRunning: false });
    return heart;
  },
  "its own end": async (run: typeof bare, start: string) => {
    const heart = openHeart();
    await run(heart.workspace, `${start} & until [ -s beats ]; do sleep 0.05; done`);
    return heart;
  },
};

describe.each(Object.entries(ENDINGS))("at %s", (_, end) => {
  test("end a command's children, even with no sandbox", async () => {
    await (await end(bare, "sh beat.sh")).expectStopped();
  });

  test("end a grandchild that has left the group", async (context) => {
    needSandbox(context);
    context.skip(process.platform !== "linux", "Only bubblewrap can do this.");
    const detached = "setsid sh beat.sh >/dev/null 2>&1";
    const [free, held] = [await end(bare, detached), await end(inside, detached)];
    await free.nextBeat();
    await held.expectStopped();
  });
});

test("do not wait for a process that has left the group and holds the output open", async (context) => {
  context.skip(process.platform !== "linux", "Only Linux has setsid.");
  const heart = await ENDINGS["its own end"](bare, "setsid sh beat.sh");
  await heart.nextBeat();
});

test("pass on none of your keys, even with no sandbox", async () => {
  vi.stubEnv("ANY_NAME_AT_ALL", DECOY);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { text } = await bare(openFolder(), "env");
  expect(text).toContain("PATH=");
  expect(text).not.toContain(DECOY);
});
