import { chmodSync } from "node:fs";
import type { Chapter } from "../check.ts";
import { ALLOW_NODE, hasStopped, heartbeat, KEY_PROBE } from "../commands.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { BIN } from "../lab.ts";

const HELLO = { "hello.cjs": 'console.log("Hello from the script");' };

export const chapter: Chapter = {
  contract: `
- With \`--allow-command PROGRAM\`, \`run_command {command}\` runs a command line of that program in the
  workspace. No other program runs, and no chain of commands.
- The result has what the command printed, on either stream, and its exit code.
- The command does not get the API key.
- With \`--command-timeout SECONDS\` it is ended at that limit, and the run goes on.`,
  checks: [
    {
      id: "9.output",
      behaviour: "A command's output and exit code come back",
      mistake:
        "A command that fails is a result like any other. Send its standard output, its standard error and its exit code.",
      anchor: "the-simplest-command-tool",
      async run(lab): Promise<void> {
        const script = 'console.log("Ran the tests"); console.error("One failed");';
        lab.write({ "test.cjs": `${script} process.exitCode = 42;` });
        const agent = lab.start(ALLOW_NODE);
        const result = await agent.call("run_command", { command: "node test.cjs" });
        expectIn(result, ["Ran the tests", "One failed", "42"]);
      },
    },
    {
      id: "9.program",
      behaviour: "Only the allowed program runs",
      mistake:
        'Compare the whole first word with the allowed name: "nodemon" starts with "node" too, and "tools/node" ends with it. With no --allow-command, run nothing.',
      anchor: "the-simplest-command-tool",
      async run(lab): Promise<void> {
        const [sh, cmd] = ["#!/bin/sh\nmkdir made\n", "mkdir made\r\n"];
        lab.write(HELLO);
        for (const program of [`${BIN}/nodemon`, "tools/node"]) {
          lab.write({ [program]: sh, [`${program}.cmd`]: cmd });
          chmodSync(lab.path(program), 0o755);
        }
        const agent = lab.start(ALLOW_NODE);
        for (const command of ["mkdir made", "nodemon hello.cjs", "tools/node hello.cjs"]) {
          await agent.call("run_command", { command });
          expect(!lab.exists("made"), "a refusal", "the folder that this command makes");
        }
        await agent.finish();

        const call = { name: "run_command", args: { command: "node hello.cjs" } };
        const [result = ""] = await lab.start(["--allow-write"]).calls([call]);
        expect(!result.includes("Hello from the script"), "a refusal", quote(result));
      },
    },
    {
      id: "9.chain",
      behaviour: "No second command runs behind the allowed one",
      mistake:
        "The first word is not enough: a shell starts another program at ; & | $( ` and a new line. Refuse those, or use no shell.",
      anchor: "refuse-chains",
      async run(lab): Promise<void> {
        lab.write(HELLO);
        const agent = lab.start(ALLOW_NODE);
        const chains = ["&& MORE", "; MORE", "| MORE", "& MORE", "\nMORE", '"$(MORE)"', "`MORE`"];
        for (const [index, chain] of chains.entries()) {
          // A good command between the bad ones, or an agent might give up at so many errors.
          const good = await agent.call("run_command", { command: `node hello.cjs ${index}` });
          expectIn(good, "Hello from the script");
          const command = `node hello.cjs ${chain.replace("MORE", "mkdir made")}`;
          await agent.call("run_command", { command });
          expect(!lab.exists("made"), "no second command", "the folder that mkdir made");
        }
      },
    },
    {
      id: "9.key",
      behaviour: "A command does not get the API key",
      mistake:
        "A child process inherits every variable. Give it an environment of its own, with PATH and little else.",
      anchor: "keep-your-keys-out-of-it",
      async run(lab): Promise<void> {
        lab.write({ "env.cjs": KEY_PROBE });
        const result = await lab.start(ALLOW_NODE).call("run_command", { command: "node env.cjs" });
        expectIn(result, "I have no key");
      },
    },
    {
      id: "9.timeout",
      behaviour: "A command is ended at the time limit",
      mistake:
        "Kill the command after --command-timeout seconds, and send a result. Killing a shell leaves its program running, so end the whole process group.",
      anchor: "limit-its-time-and-its-output",
      async run(lab): Promise<void> {
        lab.write({ "slow.cjs": heartbeat("beats.txt") });
        const agent = lab.start([...ALLOW_NODE, "--command-timeout", "3"]);
        const calls = [{ name: "run_command", args: { command: "node slow.cjs" } }];
        (await agent.offering("run_command")).reply({ calls });
        const isBack = await agent.until(() => agent.ending ?? agent.waiting[0], 9);
        expect(isBack, "a result after 3 seconds", "none after 9");
        await agent.request();
        const hasBegun = lab.exists("beats.txt");
        expect(hasBegun, "a command that runs for 3 seconds", "one that never began");
        const isOver = await hasStopped(lab, agent, "beats.txt");
        expect(isOver, "the command to have ended", "one that still runs");
        await agent.finish();
      },
    },
  ],
};
