import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write the three parts of \`run_command\`.

- \`programOf\` decides what \`--allow-command\` lets through. It gives the first word of a plain
  command, and \`undefined\` for one in which a shell would do more: a chain, a pipe, a substitution or a second line.
- \`inShell\` gives the program, the arguments and the environment that run a command in a shell.
  The API key must not be in that environment.
- \`run\` starts that program in \`bounds.cwd\`, and gives its exit code and all that it printed, on
  either stream. After \`bounds.seconds\` it ends the program, and sets \`timedOut\`.

You are given the sandbox, and \`endTree\`, which kills a process with all that it started.`,
  holes: [
    { file: "src/tools/run-command.ts", at: "function programOf" },
    { file: "src/commands/run.ts", at: "function inShell" },
    { file: "src/commands/run.ts", at: "export async function run(" },
  ],
  hints: [
    'programOf: do not hunt for dangerous characters. Take out what is safely quoted, with `command.replace(QUOTED, "")`, and see whether all that is left is `HARMLESS`.',
    'inShell: `{ program: "/bin/sh", args: ["-c", command], env }`, or on Windows `inCmd(command)`. Build `env` from the names in `PASSED_ON`.',
    'run: `spawn(program, args, { cwd, env, stdio: ["ignore", "pipe", "pipe"], detached: !IS_WINDOWS })`. `endTree` needs the process group that `detached` makes.',
    "run: give the text of both pipes to `createOutput(maxBytes).add`. Set a timer that calls `endTree(child)`, and clear it afterwards.",
    'run: after `await once(child, "close")`, return `{ ...output.kept(), exitCode: exitCodeOf(child), timedOut, leftRunning: false }`.',
  ],
  run: {
    args: [
      "src/main.ts",
      "-w",
      "sample",
      "--allow-command",
      "node",
      "Run the command 'node --test'",
    ],
    shows: "→ run_command",
  },
};
