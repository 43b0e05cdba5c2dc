import { once } from "node:events";
import { call, calls, createSimulator, say, use } from "@byhand/practice";
import { envServing } from "@byhand/providers/testing";
import { bundle, openTerminal, runFile, runInProcess } from "@byhand/terminal/testing";
import { describe, expect, test } from "vitest";
import { DONE, makeDesk, write, YES } from "./desk.ts";
import { feed } from "./feed.ts";

const victim = await bundle(new URL("victim.ts", import.meta.url));
const main = new URL("../src/main.ts", import.meta.url);

test("killed after any step, it loses no saved question, and runs the call at most once", async () => {
  const seen: string[] = [];
  for (let step = 1; ; step++) {
    const desk = makeDesk({}, { tools: [feed] });
    const { code, stderr } = await runFile(victim, [desk.home, desk.root, `${step}`]);
    expect(stderr).toBe("");
    if (code === 0) break;

    const stage = await desk.open(DONE);
    const waits = stage.pending() !== undefined;
    const { answer } = await (waits ? stage.answer("meal", YES) : stage.ask("Go on."));
    const told = /Fed\.|INTERRUPTED|NOT_RUN/.exec(stage.sent())?.[0] ?? "no call";
    expect(answer).toBe("Done.");
    seen.push(`${waits ? "waits, " : ""}${told}, ${desk.disk("meals.txt")?.trim() ?? "no meal"}`);
  }
  expect(seen).toEqual([
    "no call, no meal", // After the header,
    "no call, no meal", // the prompt,
    "NOT_RUN, no meal", // the reply,
    "INTERRUPTED, no meal", // the mark of the call,
    "waits, Fed., meal", // the pause,
    "INTERRUPTED, no meal", // the mark again,
    "INTERRUPTED, meal", // the tool's own work,
    "Fed., meal", // its result,
    "Fed., meal", // and the answer.
  ]);
});

test("two processes that answer at the same moment run the call once", async () => {
  const desk = makeDesk({}, { tools: [feed] });
  await desk.pause([calls([call("feed", {}, { id: "meal" })])]);
  const ready: Promise<() => void>[] = [];
  const runs = [1, 2].map(() =>
    runFile(victim, [desk.home, desk.root], {
      input: null,
      onStart: ({ stdin, stdout }) =>
        ready.push(once(stdout, "data").then(() => () => stdin.end())),
    }),
  );
  for (const go of await Promise.all(ready)) go();

  const refused = (await Promise.all(runs)).filter(({ code }) => code !== 0);
  expect(refused).toHaveLength(1);
  expect(refused[0].stderr).toMatch(/in use by process|No call is waiting/);
  expect(desk.disk("meals.txt")).toBe("meal\n");
});

describe("at the command line", () => {
  async function setUp(script) {
    const desk = makeDesk();
    const env = { ...(await envServing(createSimulator(script).fetch)), BYHAND_HOME: desk.home };
    const flags = ["--base-url", env.OPENAI_BASE_URL, "--model", "scripted", "-w", desk.root];
    const run = (...args: string[]) => runInProcess(main, [...flags, ...args], { env });
    const chat = async (...args) => openTerminal(await bundle(main), [...flags, ...args], { env });
    return { ...desk, run, chat };
  }

  test("--pause exits with 3 and shows the question as text, and --approve goes on", async () => {
    const args = { path: "c.txt", content: "\u001b[2Jcorn\n" };
    const { run, disk } = await setUp([use("write_file", args), say("Written.")]);
    const { code, stderr } = await run("--pause", "Go.");
    expect(code).toBe(3);
    expect(stderr).toContain('wants to create "c.txt"');
    expect(stderr).not.toContain("\u001b[2J");

    const answer = /--resume \w+ --approve \S+/.exec(stderr)?.[0].split(" ") ?? [];
    expect(await run(...answer)).toMatchObject({ code: 0, stdout: "Written.\n" });
    expect(disk("c.txt")).toBe(args.content);
    expect(await run(...answer)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("No call is waiting"),
    });
  });

  test.for([
    [["--approve", "a"], "--continue"],
    [["--continue", "--approve", "a", "Go."], "prompt"],
    [["--continue", "--approve", "a", "--deny", "a"], "--deny"],
    [["--pause", "--no-memory", "Go."], "--no-memory"],
  ] as const)("%j is refused", async ([args, cause]) => {
    const { code, stderr } = await (await setUp([])).run(...args);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });

  test("a conversation shows the question that waits, and takes /deny and /approve", async () => {
    const { run, chat, disk } = await setUp([
      calls([write("c.txt"), write("d.txt")]),
      say("Half."),
    ]);
    await run("--pause", "Go.");
    const terminal = await chat("--pause", "--continue");
    for (const [file, command] of [
      ["c.txt", "/deny"],
      ["d.txt", "/approve"],
    ]) {
      await terminal.waitFor(`Let it create "${file}"?`);
      await terminal.waitFor("Type /approve or /deny");
      await terminal.waitFor("›");
      terminal.type(`${command}\r`);
    }
    await terminal.waitFor("Half.");
    expect([disk("c.txt"), disk("d.txt")]).toEqual([undefined, "corn\n"]);
  });
});
