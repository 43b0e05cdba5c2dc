import type { Exercise, ExerciseTask } from "@byhand/core";

const NEW_FILE = "new-task/call-limits.ts";

const newTask: ExerciseTask = {
  task: `
maxSteps limits requests, but one reply can hold any number of calls, and some tools cost money or
send mail. Write limitCalls, which takes a tool and returns one that may succeed only so many times.
The loop then needs no change. The tool that it returns must:

- have the same name, description and parameters;
- run the original, and give its result, until it has succeeded limit times. The limit may be 0;
- not count a call that throws, or whose result has the status "error", so that the model can correct
  a bad call;
- refuse any further call with a ToolError. Its code is NOT_RUN, and its message gives the tool's name
  and its limit in digits;
- keep a count of its own, and leave the original tool as it is.`,
  tryWith: '"Read notes.txt and summary.txt"',
  holes: [
    {
      file: NEW_FILE,
      at: "function limitCalls",
      write: "Return a tool whose run counts its successes, and refuses a call over the limit.",
    },
  ],
  tests: ["test/call-limits.test.ts"],
  hints: [
    "A tool is only an object. Return `{ ...tool, run }`, with an async `run` of your own that sometimes calls `tool.run`.",
    "Keep the count in a variable, inside `limitCalls` but outside your `run`.",
    'Before the call, if the count has reached the limit, `throw new ToolError("NOT_RUN", why)`. `runCall` makes a result of that.',
    'After the call, add one unless `result.status` is "error". If you `await` the call, one that throws never gets that far.',
  ],
  advice: {
    "the same about": "Keep the tool's name, description and parameters. Only its run is new.",
    "own result":
      "Pass the input and the workspace on to the original tool, and return its result unchanged.",
    "as often as":
      "With a limit of 2, two calls run and the third gets NOT_RUN. Check the count before you run the call.",
    "refuses with an error":
      "The refusal is all that the model is told. Its message needs the tool's name and its limit.",
    "a limit of 0": "A tool with a limit of 0 never runs. || and ! would take 0 for no limit.",
    "not an error":
      'Count a call after it has run, and only if its status is not "error". "partial" counts. Let what the tool throws through.',
    "a count of its own":
      "Create the count inside limitCalls, and return a new object. Do not assign to the original's run.",
  },
  mistakes: [
    {
      name: "one call too many",
      file: NEW_FILE,
      find: "count >= limit",
      replace: "count > limit",
      caughtBy: "as often as its limit allows",
    },
    {
      name: "a refusal that does not say why",
      file: NEW_FILE,
      find: '"NOT_RUN", why',
      replace: '"NOT_RUN", "No."',
      caughtBy: "refuses with an error",
    },
    {
      name: "taking a limit of 0 for none",
      file: NEW_FILE,
      find: "count >= limit",
      replace: "limit && count >= limit",
      caughtBy: "a limit of 0",
    },
    {
      name: "counting errors",
      file: NEW_FILE,
      find: 'result.status !== "error"',
      replace: "true",
      caughtBy: "but not an error",
    },
  ],
};

export const exercise: Exercise = {
  task: `
Write runCall, and then the loop in runAgent. Yours are right when:

- an unknown tool, bad JSON and a tool that throws each become a result;
- a reply with no calls ends the run, with its text as the answer and its own reason;
- each reply goes into the list whole, followed by one result for each of its calls, in order;
- onEvent hears of each reply, tool_call and tool_result;
- a model that never stops gets exactly maxSteps requests, and the reason is "max_steps".`,
  holes: [
    {
      file: "src/agent.ts",
      at: "function runCall",
      write: "Find the tool, and run it on the call's arguments. Make a result of any error.",
    },
    {
      file: "src/agent.ts",
      at: "function runAgent",
      write: "Ask the model, run its calls, and ask again: at most maxSteps times.",
    },
  ],
  tests: ["test/run-call.test.ts", "test/loop.test.ts"],
  hints: [
    "runCall: `findTool`, `parseArguments` and the tool can each throw. `failure(error)` makes a result of any of them.",
    "runCall: inside a `try`, write `return await`. Without the `await`, a rejection goes past your `catch`.",
    "runAgent: one step is chapter 1's request with `agent.schemas` as its `tools`. Put it in a `for` loop, and return `outcomeOf(message, finish_reason)` when the message has no `tool_calls`.",
    'Push `message` first. Then, for each call whose `type` is "function", push `{ role: "tool", tool_call_id: call.id, content: result.text }`.',
    'The events are `{ type: "tool_call", id, ...call.function }` and `{ type: "tool_result", id, name, ...result }`. After the loop, return `{ reason: "max_steps", answer: "" }`.',
  ],
  advice: {
    "run by the tool":
      "Find the tool by the call's name, run it on the parsed arguments, and return its result as it is.",
    "an unknown tool":
      "findTool throws for an unknown name. Call it inside your try, and return what failure makes of the error.",
    "broken JSON":
      "parseArguments throws for broken JSON. Call it inside your try, and return what failure makes of the error.",
    "a tool that throws":
      "The tool's error must become a result, through failure. A try catches a rejection only if you await inside it.",
    "with no calls": "A reply with no calls ends the run. Return its outcome at once.",
    "cut off":
      'A reply can end early, and finish_reason says so. The reason is not always "answered".',
    "the loop goes on":
      "After a reply's calls have their results, ask again. Send the agent's schemas as the tools of every request.",
    "goes back whole": "Add the model's message to the list as it came. Do not build a new one.",
    "every call in a reply":
      "Run all of a reply's calls, in order. Each result has the role \"tool\", its call's id and the result's text.",
    "the listener hears":
      "Report each reply to onEvent, then each tool_call before it runs, and its tool_result afterwards.",
    "never stops":
      'Count the requests. There must be exactly maxSteps of them, and then the reason is "max_steps".',
    "the last allowed step":
      "The model gets maxSteps requests, not one fewer, and an answer to the last of them counts.",
    "after the step cap":
      "Stop after exactly maxSteps requests, but only once the last reply's calls have their results.",
    "whatever mistakes":
      "No bad call may end the run or go without a result, and no message may be changed or removed once it is in the list.",
  },
  mistakes: [
    {
      name: "dropping the model's message",
      file: "src/agent.ts",
      find: "messages.push(message);",
      replace: "",
      caughtBy: "the model's message goes back whole",
    },
    {
      name: "rebuilding the model's message",
      file: "src/agent.ts",
      find: "messages.push(message);",
      replace: 'messages.push({ role: "assistant", tool_calls: message.tool_calls });',
      caughtBy: "the model's message goes back whole",
    },
    {
      name: "answering only the first call",
      file: "src/agent.ts",
      find: "of calls",
      replace: "of calls.slice(0, 1)",
      caughtBy: "every call in a reply gets one result",
    },
    {
      name: "taking every last reply for a whole answer",
      file: "src/agent.ts",
      find: "outcomeOf(message, finish_reason)",
      replace: 'outcomeOf(message, "stop")',
      caughtBy: "a reply that was cut off",
    },
    {
      name: "no step cap",
      file: "src/agent.ts",
      find: "step <= maxSteps",
      replace: "",
      caughtBy: "a model that never stops",
    },
    {
      name: "a step too few",
      file: "src/agent.ts",
      find: "step <= maxSteps",
      replace: "step < maxSteps",
      caughtBy: "the last allowed step",
    },
    {
      name: "no await inside the try",
      file: "src/agent.ts",
      find: "return await",
      replace: "return",
      caughtBy: "a tool that throws",
    },
  ],
  newTask,
};
