import type { Exercise, ExerciseTask } from "@byhand/core";

const NEW_FILE = "new-task/read-json.ts";

const newTask: ExerciseTask = {
  task: `
To learn one fact from package.json, read_file makes the model read all of it. Write a second tool,
read_json, which gives the value of one top-level key. Tell the model about it:

- a description that mentions JSON;
- parameters, as a JSON Schema: path and key are both required strings, each with a description.

Then write its run. It must:

- read the file through the workspace, and let the workspace's own errors through;
- return the status "success", with the value as JSON.stringify writes it;
- throw INVALID_PARAM, naming the argument, if path or key is not a string;
- throw INVALID_PARAM, naming the path, if the file does not hold a JSON object. A list or null is
  not one. parseJson gives undefined for text that is not JSON;
- throw NOT_FOUND if the object has no such key of its own, and list the keys that it does have.`,
  tryWith: `'Call read_json with {"path": "package.json", "key": "scripts"}'`,
  holes: [
    {
      file: NEW_FILE,
      at: 'description: "Read the value',
      write: "Say what the tool does. The model knows nothing else about it.",
      standIn: '"Not written yet."',
    },
    {
      file: NEW_FILE,
      at: "parameters: {",
      write: "A JSON Schema for the two arguments.",
      standIn: '{ type: "Not written yet." }',
    },
    {
      file: NEW_FILE,
      at: "async run(",
      write: "Check the arguments, read and parse the file, and give the key's value.",
    },
  ],
  tests: ["test/read-json.test.ts"],
  hints: [
    "src/tools/read-file.ts has the same three parts. Start from its schema, and add `key` to both `properties` and `required`.",
    "run: the schema is only a request to the model, so test both arguments with `typeof`. Fail with `throw new ToolError(code, message)`.",
    'run: `parseJson((await workspace.read(path)).text)` gives anything at all. `typeof` says "object" for null and for a list too.',
    'run: `json[key]` can be false, and `"toString" in json` is true. `new Map(Object.entries(json))` has `has`, `get` and `keys`, and neither trap.',
  ],
  advice: {
    "the description":
      "The description is all that the model knows of the tool. Say that it reads from a JSON file.",
    "the parameters":
      'The schema has the type "object". Its properties, path and key, each have the type "string" and a description, and required lists both.',
    "that is false":
      "A key can be there and hold false, 0 or null. Ask whether the key exists, and not whether its value is truthy.",
    "as JSON":
      'Return the status "success", and JSON.stringify of the value as the text. A model can be sent only text.',
    "no string":
      "A model can ignore the schema. Check each argument's type first, and throw a ToolError with INVALID_PARAM that names it.",
    "no JSON object":
      "Broken JSON, a list and null are not objects with keys. Throw a ToolError with INVALID_PARAM that names the path.",
    "the real keys":
      "Throw a ToolError with NOT_FOUND that lists the keys, so that the model can try again. An inherited name, such as toString, is no key.",
    "the workspace's errors":
      "Read with workspace.read, which checks the path, and do not catch what it throws.",
  },
  mistakes: [
    {
      name: "an argument that is not required",
      file: NEW_FILE,
      find: 'required: ["path", "key"]',
      replace: 'required: ["path"]',
      caughtBy: "described and required",
    },
    {
      name: "trusting the schema",
      file: NEW_FILE,
      find: 'typeof key !== "string"',
      replace: "false",
      caughtBy: "a key that is no string",
    },
    {
      name: "taking false for a missing key",
      file: NEW_FILE,
      find: "!values.has(key)",
      replace: "!values.get(key)",
      caughtBy: "a value that is false",
    },
    {
      name: "taking an inherited name for a key",
      file: NEW_FILE,
      find: "!values.has(key)",
      replace: "!(key in json)",
      caughtBy: "asked for toString",
    },
    {
      name: "an error that gives the model no way on",
      file: NEW_FILE,
      find: "[...values.keys()]",
      replace: "[]",
      caughtBy: "lists the real keys",
    },
    {
      name: "turning an object into [object Object]",
      file: NEW_FILE,
      find: "JSON.stringify(values.get(key))",
      replace: "String(values.get(key))",
      caughtBy: "an object as JSON",
    },
  ],
};

export const exercise: Exercise = {
  task: `
First write readChecked. It returns the text of a file inside root. It throws for a file outside,
however the path gets there, and for .env.

Then write four functions in src/agent.ts:

- runCall runs one call. It refuses one that names another tool, with the code UNKNOWN_TOOL, and
  turns whatever goes wrong into a result, with the function failure;
- request sends the list, keeps the model's message whole, and reports the reply to onEvent. It
  returns the reply's calls, and how the run ends if this reply is its last;
- answerCalls gives every call a result, which is NOT_RUN for those that it may not run. It reports
  each tool_call and tool_result to onEvent;
- runAgent offers the tool, and returns at once if the reply has no call. Otherwise it runs the first
  call only, and makes a second request with no tools. If that reply still wants a tool, in a call
  or as text, nothing is run and the reason is "another_call".`,
  holes: [
    {
      file: "examples/read-checked.ts",
      at: "function readChecked",
      write: "Find where the path really leads. Read it only if that is inside root, and not .env.",
    },
    {
      file: "src/agent.ts",
      at: "function runAgent",
      write: "Offer the tool, run the first call, give every call a result, and ask once more.",
    },
    {
      file: "src/agent.ts",
      at: "function request",
      write:
        "Make chapter 1's request, with these tools. Return the reply's calls and its outcome.",
    },
    {
      file: "src/agent.ts",
      at: "function answerCalls",
      write: "Add a result for each call to the list. Run only the first howManyToRun of them.",
    },
    {
      file: "src/agent.ts",
      at: "function runCall",
      write: "Check the tool's name, parse the arguments, and run it. Make a result of any error.",
    },
  ],
  tests: ["test/read-checked.test.ts", "test/one-call.test.ts"],
  hints: [
    "readChecked: `path.resolve` only tidies a string. `realpath` follows links. Use it on the root too.",
    'readChecked: a file is outside if the first part of `path.relative(root, file)` is "..".',
    "runCall: throw a `ToolError` with UNKNOWN_TOOL if `call.function.name` is wrong. Else `await tool.run(parseArguments(call.function.arguments), workspace)`. Catch both with `failure`.",
    'request: it is chapter 1\'s runAgent, with `tools`. The calls are those of `message.tool_calls`, which may be missing, whose `type` is "function".',
    'answerCalls: a result is `{ role: "tool", tool_call_id: call.id, content: result.text }`. The events are `{ type: "tool_call", id, ...call.function }` and `{ type: "tool_result", id, name, ...result }`.',
    "runAgent: offer `[schemaOf(agent.tool)]`. Every call needs a result, even a call in the second reply.",
    'runAgent: a call that was written out as text has `outcome.reason === "call_as_text"`.',
  ],
  advice: {
    "however its path is spelled":
      'A path is relative to root, and may hold ".." and still end up inside. Judge it by where it leads.',
    "..dots.txt":
      'A name can start with two dots. Only a first part that is exactly ".." leads outside.',
    "the root itself":
      "The root can be a link too. Find its real path before you compare the file's with it.",
    "the folder above":
      "A file above root was read. Resolve the path first, and throw if it is not inside.",
    "a similar name":
      '"project-old" starts with "project", so comparing the start of two paths is not enough. Compare whole folder names.',
    "a link that leads outside":
      "A path can look inside and lead outside. Follow its links first, and then compare whole folder names.",
    "the project's .env": ".env is inside root, but it holds keys. Throw for it too.",
    "needs no file":
      "If the first reply has no calls, it is the answer. Return its outcome, with no second request.",
    "the first request offers":
      "Send the tool with the first request, and no tools field with the second.",
    "tied to the call":
      "A result is a message with the role \"tool\", the call's id as tool_call_id, and the result's text as content.",
    "goes back whole": "Add the model's message to the list as it came. Do not build a new one.",
    "the listener hears":
      "Report each reply to onEvent, then each tool_call before it runs, and its tool_result afterwards.",
    "only the first call":
      "Run the first call alone. Give each other call NOT_RUN as its result, and report that too.",
    "wants another file":
      'A call in the second reply is not run, but it needs a result. The reason is then "another_call".',
    "written out as text":
      'A second reply whose outcome has the reason "call_as_text" wants a tool too, so return "another_call".',
    "a tool that does not exist":
      "A call to another tool must not end the run. Throw UNKNOWN_TOOL for it, catch that, and send the model what failure makes of it.",
    "the model is told of":
      "An error from parseArguments or the tool must not end the run. Catch it, and send the model what failure makes of it.",
  },
  mistakes: [
    {
      name: "a prefix check on paths",
      file: "examples/read-checked.ts",
      find: 'route.split(path.sep)[0] === ".." || path.isAbsolute(route)',
      replace: "!file.startsWith(realRoot)",
      caughtBy: "a neighbour with a similar name",
    },
    {
      name: "not following links",
      file: "examples/read-checked.ts",
      find: "await realpath(path.resolve(realRoot, asked))",
      replace: "path.resolve(realRoot, asked)",
      caughtBy: "a link that leads outside",
    },
    {
      name: "dropping the model's message",
      file: "src/agent.ts",
      find: "messages.push(message);",
      replace: "",
      caughtBy: "the model's message goes back whole",
    },
    {
      name: "answering only the first call",
      file: "src/agent.ts",
      find: "calls.entries()",
      replace: "calls.slice(0, 1).entries()",
      caughtBy: "the others are answered as not run",
    },
    {
      name: "letting a tool's error end the run",
      file: "src/agent.ts",
      find: "return failure(error);",
      replace: "throw error;",
      caughtBy: "told of a missing file",
    },
  ],
  newTask,
};
