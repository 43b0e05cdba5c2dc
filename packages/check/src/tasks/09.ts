import { setTimeout as sleep } from "node:timers/promises";
import type { Agent } from "../agent.ts";
import type { Task } from "../check.ts";
import { ALLOW_NODE, hasStopped, heartbeat, KEY_PROBE } from "../commands.ts";
import { expect, expectIn, quote } from "../failure.ts";

/** Reads until the output has this text. The reads are few, so as not to look like a stuck model. */
async function readUntil(agent: Agent, name: string, text: string): Promise<string> {
  let result = "";
  for (const wait of [700, 2000, 6000]) {
    await sleep(wait);
    result = await agent.call("read_output", { name });
    if (result.includes(text)) break;
  }
  expectIn(result, text);
  return result;
}

export const task: Task = {
  title: "A command in the background",
  statement: `
A development server never ends, so \`run_command\` can only wait for its time limit. Give the model a way to
start one, and look at it later.

- \`start_command {name, command}\` starts a command, and gives its result without waiting for the end.
  The model chooses the name. As with \`run_command\`, only a program of \`--allow-command\` runs unasked,
  with no chain, and it does not get the API key.
- \`read_output {name}\` gives what that command has printed so far, on either stream. Once the command
  has ended, it gives the exit code too.
- When the model has answered, the agent ends every command that still runs, and exits.`,
  hints: [
    "Keep a map from each name to its process and its output so far.",
    "Start the process as `run_command` does, after the same permission check, but do not wait for it to close.",
    "`child.exitCode` is `null` until the process has ended by itself.",
    "Node will not exit while a child runs. Kill each one's process group in a `finally`, after the answer, and also on Ctrl-C.",
  ],
  checks: [
    {
      id: "9.new-output",
      behaviour: "Each command's output can be read by name, and no command outlives the agent",
      mistake:
        "Return as soon as the process has started. Collect both streams under its name, and add the exit code once there is one.",
      async run(lab): Promise<void> {
        lab.write({
          "server.cjs": `console.log("Listening now"); ${heartbeat("beats.txt")}`,
          "build.cjs": 'console.error("The build broke"); process.exit(42);',
        });
        const agent = lab.start(ALLOW_NODE);
        for (const name of ["server", "build"]) {
          await agent.call("start_command", { name, command: `node ${name}.cjs` });
        }
        await readUntil(agent, "server", "Listening now");
        const result = await readUntil(agent, "build", "42");
        expectIn(result, "The build broke");
        expect(!result.includes("Listening now"), "only the build's output", quote(result));

        lab.mistake = "After the answer, kill the process group of every command that you started.";
        await agent.finish();
        const isOver = await hasStopped(lab, agent, "beats.txt");
        expect(isOver, "the command to have ended", "one that still runs");
      },
    },
    {
      id: "9.new-rules",
      behaviour: "A background command keeps the rules of run_command",
      mistake: "Use the same permission check and the same environment as run_command.",
      async run(lab): Promise<void> {
        lab.write({ "env.cjs": KEY_PROBE });
        const agent = lab.start(ALLOW_NODE);
        await agent.call("start_command", { name: "other", command: "mkdir made" });
        await agent.call("start_command", { name: "chain", command: "node -v && mkdir made" });
        await agent.call("start_command", { name: "env", command: "node env.cjs" });
        await readUntil(agent, "env", "I have no key");
        expect(!lab.exists("made"), "a refusal", "the folder that mkdir made");
      },
    },
  ],
};
