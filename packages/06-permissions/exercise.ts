import type { Exercise, ExerciseTask } from "@byhand/core";

const NEW_FILE = "new-task/allow-writes-under.ts";

const newTask: ExerciseTask = {
  task: `
A user who is asked about every write soon stops reading the questions. An Approver is only a
function, so yours can answer the easy ones. Write allowWritesUnder. Its folder is a path from the
top of the workspace, such as "reports" or "reports/". The approver that it returns must:

- return { choice: "yes" } itself, for that call only, if "write" is the question's only need and
  the file is really inside the folder, at any depth;
- not be fooled by "..", a link, or a neighbour such as reports-old. The question's input is what the
  model wrote. Its change has the path where the write would land, with / on every system;
- pass any other question, such as one with no change, to otherwise, and return that answer as it is.`,
  tryWith: '"Summarise notes.txt into reports/week.txt"',
  holes: [
    {
      file: NEW_FILE,
      at: "function allowWritesUnder",
      write:
        "Return an approver that says yes to a write inside the folder, and passes the rest on.",
    },
  ],
  tests: ["test/allow-writes-under.test.ts"],
  hints: [
    "An `Approver` is `async (question) => answer`. A question has `tool`, `needs`, `input` and perhaps `change`.",
    "`question.change?.path` has been through the workspace, so it holds no `..` and no link. You need no file system.",
    '"reports-old/a.txt" starts with "reports", but not with "reports/". Add the slash, unless it is there already.',
    'If every need is "write" and the path starts with that, return `{ choice: "yes" }`. Else return `otherwise(question)`.',
  ],
  advice: {
    "for this call only":
      'Return { choice: "yes" } when change.path is inside the folder. Never "always", which would let this tool write anywhere.',
    "a slash at its end":
      "The folder's name may already end in a slash. Add one only if it does not.",
    "a file elsewhere":
      "The folder must be at the very start of change.path. Pass any other question to otherwise.",
    "a similar name":
      '"reports-old" starts with "reports". Compare with the folder\'s name and a slash.',
    "only starts inside":
      "input.path is what the model wrote, and can lead anywhere. Judge change.path, where the write would really land.",
    "cannot say":
      "With no change, you cannot know where the tool would write. Pass the question to otherwise.",
    "needs more":
      'A yes covers all of the question\'s needs. Give it only if "write" is the only one.',
    "passes the question on":
      "Give otherwise the very question that you got, and return its whole answer, with any reason.",
  },
  mistakes: [
    {
      name: "trusting the path that the model wrote",
      file: NEW_FILE,
      find: "question.change?.path",
      replace: "String(question.input.path)",
      caughtBy: "only starts inside",
    },
    {
      name: "a prefix check with no slash",
      file: NEW_FILE,
      find: "startsWith(prefix)",
      replace: "startsWith(folder)",
      caughtBy: "a similar name",
    },
    {
      name: 'answering "always"',
      file: NEW_FILE,
      find: '{ choice: "yes" }',
      replace: '{ choice: "always" }',
      caughtBy: "for this call only",
    },
    {
      name: "approving a process along with the write",
      file: NEW_FILE,
      find: "needs.every(",
      replace: "needs.some(",
      caughtBy: "needs more than to write",
    },
  ],
};

export const exercise: Exercise = {
  task: `
First write createAccess. By default tools are on, reading is allowed, writing asks, processes are
denied and external asks. The agent's own settings, in \`permissions\`, can replace any of those. One
run's settings, in \`requested\`, can narrow them, and never widen them. An undefined setting counts as
left out. Pass \`approve\` on, and start with nothing granted.

Then write the permission check that runs before each call. checkOffered must throw PERMISSION_DENIED
for a tool that is denied. askPermission must:

- return if each of the tool's needs is allowed;
- let the tool's rulesForCall replace the rule of a need, even after "always";
- else ask, giving the tool's name, the needs that ask, the input, and its preview as the change;
- remember "always" for that tool, take nobody to ask as a no, and pass the reason for a no on;
- throw CONFLICT if the preview after a yes is not the one that the user saw.`,
  holes: [
    {
      file: "src/permissions.ts",
      at: "function createAccess",
      write: "Fill in the defaults of `permissions`. Then take the stricter of it and `requested`.",
    },
    {
      file: "src/permissions.ts",
      at: "function checkOffered",
      write: "Throw if the tool is denied.",
    },
    {
      file: "src/permissions.ts",
      at: "function askPermission",
      write: "Return if the call may run, and throw if not. Where the rule says so, ask the user.",
    },
  ],
  tests: ["test/rules.test.ts", "test/permissions.test.ts"],
  hints: [
    "createAccess: the defaults belong to `permissions`. Where `requested` says nothing, it narrows nothing.",
    "createAccess: `{ ...defaults, ...permissions }` lets an `undefined` replace a default. Destructure with defaults instead.",
    'createAccess: for each need, take `strictest([ownRule, requestedRule ?? "allow"])`. Tools are on only if neither turns them off.',
    "checkOffered: start from `isOffered(access, tool)`. A model can call a tool that it was never offered, so that must throw.",
    'askPermission: for each need, take the rule from `await tool.rulesForCall?.(input)`, else "allow" if `granted` has that need under the tool\'s name, else `rules[need]`.',
    "askPermission: get `change` from `await tool.preview?.(input, workspace)`, then `await approve({ tool: tool.name, needs, input, change })`.",
    "askPermission: the file may change while the user reads. After a yes, take the preview again and compare the two.",
  ],
  advice: {
    "by default":
      'With no settings, tools are on, read is "allow", write is "ask" and process is "deny".',
    "replace any default":
      "Each setting in permissions replaces its default. A request that says nothing narrows nothing.",
    "never let a request widen":
      "A request got more than the agent's own settings allow. Take the stricter of the two, for each need and for tools.",
    "as far as a request asks":
      "Where a request is stricter, its rule wins. A setting that is undefined counts as left out.",
    "a misspelt rule":
      'Put both rules through strictest, which takes a rule that it does not know as "deny".',
    "allow run a read": "If each of the tool's needs is allowed, return without calling approve.",
    "allow write without":
      "If each of the tool's needs is allowed, return without calling approve.",
    "ask before writing":
      "The file must not change until approve has said yes. askPermission only decides: runCall runs the tool afterwards.",
    "the real path":
      "Give approve the tool's name, the needs that ask, the input, and the tool's preview as the change.",
    "on a no":
      "On a no, throw PERMISSION_DENIED, and nothing may have been written. askPermission must never run the tool itself.",
    "the reason for a no":
      "Put the answer's reason in the error that you throw. That is how the model hears it.",
    "nobody to ask":
      "With nobody to ask, approve is undefined. Throw PERMISSION_DENIED then, with nothing written.",
    "the asking itself fails": "If approve throws, let that error through, with nothing written.",
    "a yes cover one call": 'A yes lets this one call go ahead. Remember only "always".',
    "would fail anyway":
      "Take the preview before you ask, and let its error through. Then nobody is asked about a write that cannot happen.",
    "while the user was asked":
      "After a yes, take the preview again. If it is not what the user saw, throw CONFLICT.",
    "has interrupted": "Wait for the answer of approve, and throw PERMISSION_DENIED for a no.",
    "stop asking":
      '"always" lets this call go ahead, and later calls of the same tool without a question.',
    "another tool":
      '"always" covers only the tool that was asked about. Remember the tool, and not the need.',
    "another conversation":
      '"always" lasts for one conversation. Keep it in granted, and have createAccess make a new map each time.',
    "spare the question":
      "Await the tool's rulesForCall for each call. Its rule for a need replaces the usual one, for that call alone.",
    "ask although":
      'The tool\'s rule for one call comes first, before both the settings and "always".',
    "never allow what is denied":
      "checkOffered refuses a denied tool, whatever rulesForCall says. A need that rulesForCall does not name keeps its usual rule.",
    "do not offer": 'A request\'s "deny" must win, so that the tool is not offered at all.',
    "called anyway":
      "A model can call a tool that it was never offered. If isOffered says no, checkOffered must throw PERMISSION_DENIED.",
    "with tools off":
      "If either side turns tools off, none may run. Start checkOffered from isOffered, since a tool may have no needs to check.",
    "has no preview":
      'A tool may have no preview. Ask all the same, with its input and only those needs whose rule is "ask".',
    "a new tool":
      "Judge a tool by all of its needs: refuse it if one is denied, else ask if one asks. askPermission must never run the tool itself.",
  },
  mistakes: [
    {
      name: "asking after writing",
      file: "src/permissions.ts",
      find: "const answer = approve",
      replace: "await tool.run(input, workspace);\nconst answer = approve",
      caughtBy: "ask before writing",
    },
    {
      name: "trusting that a hidden tool is never called",
      file: "src/permissions.ts",
      find: "if (!isOffered(access, tool))",
      replace: "if (false)",
      caughtBy: "a denied tool that is called anyway",
    },
    {
      name: 'taking "always" to cover every tool',
      file: "src/permissions.ts",
      find: "granted.get(tool.name)?.includes(need)",
      replace: "granted.size > 0",
      caughtBy: "still ask about another tool",
    },
    {
      name: "letting a request widen the agent's own settings",
      file: "src/permissions.ts",
      find: 'strictest([write, requested.write ?? "allow"])',
      replace: "requested.write ?? write",
      caughtBy: "never let a request widen",
    },
  ],
  newTask,
};
