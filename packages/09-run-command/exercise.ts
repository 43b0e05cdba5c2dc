import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write programOf. It gives the first word of a plain command, and undefined for a chain, a
pipe, a redirection, a substitution, a second line, a path or a variable. Ordinary quotes are fine,
but a control character is not, even between them. The first word must be a bare name, with no quote
or wildcard in it.

Then write the tool's rulesForCall. It must:

- with no sandbox, send a notice that says why, and make the process need ask;
- in a sandbox, allow that need for a plain command of an allowed program;
- in any other case, change no rule.`,
  tryWith: `--allow-command node "Run the command 'node --test'"`,
  holes: [
    {
      file: "src/tools/run-command.ts",
      at: "function programOf",
      write: "Give the first word, unless a shell might do more than run it.",
    },
    {
      file: "src/tools/run-command.ts",
      at: "async rulesForCall",
      write: "Say where a command must ask, and where it need not.",
    },
  ],
  tests: ["test/plain-command.test.ts", "test/approve.test.ts"],
  hints: [
    "programOf: do not hunt for dangerous characters. Take out what is safely quoted, and see whether all that is left is harmless.",
    'programOf: test `command.replace(QUOTED, "")` against HARMLESS. Refuse control characters first, quoted or not.',
    "programOf: take the first word from the command as it came. It must end at a space or at the end, so that `node=1` and `node/../x` fail.",
    "rulesForCall: either `sandbox` or `problem` is set, above. A notice goes to `onEvent`.",
    'rulesForCall: return `{ process: "ask" }`, `{ process: "allow" }` or `{}`. Allow only if `allowedCommands` includes `programOf(command)`.',
  ],
  advice: {
    "name the program":
      "This command is plain, so give its first word. Spaces around it and ordinary quotes are fine.",
    "a chain or a pipe":
      "The first word is not enough: outside quotes, ; & and | start another program. Give undefined.",
    "a redirection":
      "Outside quotes, < > and brackets make the shell do more than run the program. Give undefined.",
    "a substitution":
      "The shell expands $ and backticks even in double quotes, and ~ outside them. Give undefined.",
    "a quote that is not one":
      "Take out only quotes that are whole, from left to right. If a quote, a backslash or # is left, give undefined.",
    "a second line": "Give undefined for any control character, even between quotes.",
    "in place of a name":
      "The first word must be a bare name, which ends at a space or at the end of the command.",
    "run a plain command":
      'In a sandbox, return { process: "allow" } for a plain command of an allowed program, and send no notice.',
    "any other command":
      "Allow only a plain command whose program is exactly one of the allowed names. For any other, return {}.",
    "if reading asks": "Change only the rule for process. The other needs keep theirs.",
    "say why":
      'With no sandbox, send a notice that holds the problem, and return { process: "ask" } for every command.',
    "for one yes":
      'With no sandbox, return { process: "ask" }. With {}, the settings or an earlier "always" would skip the question.',
  },
  mistakes: [
    {
      name: "looking only at the first word",
      file: "src/tools/run-command.ts",
      find: '!HARMLESS.test(command.replace(QUOTED, ""))',
      replace: "false",
      caughtBy: "a chain or a pipe",
    },
    {
      name: "trusting whatever is in double quotes",
      file: "src/tools/run-command.ts",
      find: '[^"$`',
      replace: '[^"',
      caughtBy: "even in double quotes",
    },
    {
      name: "matching the start of a program's name",
      file: "src/tools/run-command.ts",
      find: "allowedCommands.includes(program)",
      replace: "allowedCommands.some((name) => program.startsWith(name))",
      caughtBy: "any other command",
    },
    {
      name: "leaving the rules as they are with no sandbox",
      file: "src/tools/run-command.ts",
      find: 'return { process: "ask" };',
      replace: "return {};",
      caughtBy: "for one yes",
    },
  ],
};
