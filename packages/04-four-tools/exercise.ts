import type { Exercise, ExerciseTask } from "@byhand/core";

const NEW_FILE = "new-task/last-lines.ts";

const newTask: ExerciseTask = {
  task: `
A log's newest lines are last, and read_file starts at the top. Write the tool last_lines. It needs:

- a schema with a path and an optional count, each described. The schema, and not run, refuses a
  count that is not a whole number of at least 1;
- a description with the words "when" and "returns", that says when to use it and not read_file,
  and gives one example of its arguments as JSON.

Its run must:

- read through the workspace, and give the last count lines, or 10 if count is left out;
- join them with \\n and add no line numbers, whatever the file's own line endings are;
- say that an empty file is "empty";
- not pass off the middle of a very large file as its end. If the workspace loaded only the start,
  return gaps that say so, with the word "start".`,
  tryWith: '"Use last_lines on notes.txt with count 2"',
  holes: [
    {
      file: NEW_FILE,
      at: "const input",
      write: "Describe path, and add count.",
      standIn: 'z.object({ path: z.string().describe("Not written yet.") })',
    },
    {
      file: NEW_FILE,
      at: "description: [",
      write:
        "Say what it does, when to use it and not read_file, and what it returns. Give an example.",
      standIn: '"Not written yet."',
    },
    {
      file: NEW_FILE,
      at: "async run(",
      write: "Read the file, and give its last lines. Say so if they may not be the last.",
    },
  ],
  tests: ["test/last-lines.test.ts"],
  hints: [
    "src/tools/read-file.ts has an example of each part. Its `limit` has just the schema that `count` needs.",
    "The description: why would a model choose this over read_file? Think of a log with 50,000 lines.",
    "run: `splitLines(file.text)` knows every line ending, and gives no empty line after the last. `slice(-count)` takes from the end.",
    "run: `file.cut` is true if only the start was loaded. `gapsIn(file)` puts that into words, which you can return as `gaps`.",
  ],
  advice: {
    "the schema has":
      "The schema needs path and count, and no more. Give each a describe, which is what the model reads.",
    "says when to use it":
      'The description needs the words "when", "read_file" and "returns": when to choose it over read_file, and what it returns.',
    "gives an example":
      "The description needs one example in valid JSON, with a path, and no argument that the schema lacks.",
    "the last count lines":
      "Give the last lines in their order, with nothing added. The newline at the end of a file does not start another line.",
    "left out": "count is optional. Without it, give the last 10 lines.",
    "a short file":
      "Split with splitLines, which knows CRLF too. If count is more than the file has, give every line.",
    "to refuse a count":
      "The schema lets these counts through. It must take only whole numbers, from 1 up.",
    "an empty file":
      "An empty result tells the model nothing. Say in the text that the file is empty.",
    "only the start":
      'When file.cut is true, these are not the file\'s last lines. Return gaps that say that only its "start" was loaded.',
    "leave the workspace":
      "Read with workspace.read, which checks the path, and do not catch what it throws.",
  },
  mistakes: [
    {
      name: "a schema that takes 0",
      file: NEW_FILE,
      find: ".min(1)",
      replace: "",
      caughtBy: "refuse a count of 0",
    },
    {
      name: "a description that does not mention read_file",
      file: NEW_FILE,
      find: " instead of read_file",
      replace: "",
      caughtBy: "when to use it and not read_file",
    },
    {
      name: "taking the last newline for an empty line",
      file: NEW_FILE,
      find: "splitLines(file.text)",
      replace: 'file.text.split("\\n")',
      caughtBy: "the last count lines",
    },
    {
      name: "passing off the middle of a large file as its end",
      file: NEW_FILE,
      find: ", gaps, path",
      replace: ", path",
      caughtBy: "only the start",
    },
  ],
};

export const exercise: Exercise = {
  task: `
First write checkInput, which every call goes through. It must:

- first give the arguments to refuseNotices, unless isCheckedByWorkspace(tool);
- return the arguments as they are for a tool that has a jsonSchema;
- return any others once they have been through coerceArguments, and passed the tool's schema;
- take null for an argument that was left out, unless the schema allows null;
- refuse a missing, wrong or misspelt argument with INVALID_PARAM. The first line of the message
  says what the tool takes, and the lines after it say what was wrong.

Then write search_files:

- a description with the words "when" and "returns", and an example of its arguments as JSON;
- a run that gives path:line: text for each match, says what was left out, and says "No matches"
  only if everything was searched.`,
  holes: [
    {
      file: "src/arguments.ts",
      at: "function checkInput",
      write: "Check the input against tool.input. Return what passed, or throw a ToolError.",
    },
    {
      file: "src/tools/search-files.ts",
      at: "description: [",
      write: "Say what it does, when to use it and what it returns, and give an example.",
      standIn: '"Not written yet."',
    },
    {
      file: "src/tools/search-files.ts",
      at: "async run(",
      write: "Call workspace.search, and give a line for each match. Say what was not searched.",
    },
  ],
  tests: ["test/run-call.test.ts", "test/tools.test.ts"],
  only: ["one schema refuses", "one schema takes", "search_files"],
  hints: [
    "checkInput: `tool.input` is a zod object. Its `safeParse` drops keys that it does not know, unless you call `strict()` first.",
    "checkInput: `tool.input.shape[name]?.safeParse(null).success` says whether null is allowed. `z.prettifyError` puts the problems into words.",
    "The description is all that the model knows. What would make it search, and not read every file? See how read_file's is built.",
    'run: `await workspace.search(pattern, path || ".", signal)` gives `matches`, `gaps` and `leftOut`.',
    "Return the `gaps` as they are, and `describeLeftOut(search.leftOut)` as the `note`. With any gap, an empty list proves nothing.",
  ],
  advice: {
    "a misspelt argument":
      "zod drops a key that it does not know, unless the schema is strict. Refuse it with INVALID_PARAM, and name it below the first line.",
    "one schema refuses":
      "Throw a ToolError with INVALID_PARAM. Its first line says what the tool takes, and later lines name the bad argument.",
    "takes null":
      "Before you check the arguments, leave out each null that its own schema does not allow. Keep a null that it does.",
    "a JSON Schema of its own":
      "If the tool has a jsonSchema, return the arguments untouched, before any other step.",
    "says when to use it":
      'The description must say "when" to use the tool, and what it "returns", in those words.',
    "gives an example":
      "The description needs one example in valid JSON, with a pattern, and no argument that the tool lacks.",
    "finds plain text": "Give one line for each match of workspace.search, as path:line: text.",
    "keeps to the path":
      'Pass the call\'s path on to workspace.search. Search "." only if there is none.',
    "No matches":
      'Return the search\'s gaps. Say "No matches" only if there are none: a search that stopped early proves nothing.',
    "what it left out": "Return what describeLeftOut says of the search's leftOut, as the note.",
  },
  mistakes: [
    {
      name: "dropping a misspelt argument",
      file: "src/arguments.ts",
      find: ".strict()",
      replace: "",
      caughtBy: "refuses a misspelt argument",
    },
    {
      name: "refusing null for an argument that was left out",
      file: "src/arguments.ts",
      find: "Object.fromEntries(given)",
      replace: "input",
      caughtBy: "takes null",
    },
    {
      name: "a description that does not say when",
      file: "src/tools/search-files.ts",
      find: "Use it when you need to know",
      replace: "Shows",
      caughtBy: "says when to use it",
    },
    {
      name: 'saying "No matches" after half a search',
      file: "src/tools/search-files.ts",
      find: "search.gaps.length > 0",
      replace: "false",
      caughtBy: "only when everything was searched",
    },
  ],
  newTask,
};
