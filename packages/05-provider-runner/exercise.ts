import type { Exercise, ExerciseTask } from "@byhand/core";

const NEW_FILE = "new-task/fallback.ts";

const newTask: ExerciseTask = {
  task: `
Providers have outages. A Model is only a function, so one can be made of two, even if they use
different API formats. Write withFallback. The model that it returns must:

- ask the first model, at every request, and return its reply if it gives one;
- if that throws an error that isOutage is true of, send the same request to the second model, and
  return its reply or let its error through;
- say so before it does, with { type: "notice", message } to the request's onEvent. The message must
  contain the error's own message;
- throw any other error as it is, with no notice. A bad key must be seen, and Ctrl-C must stop a run.`,
  tryWith: '--provider practice --fault server-error "Read notes.txt"',
  holes: [
    {
      file: NEW_FILE,
      at: "function withFallback",
      write: "Return a model that asks the first, and after an outage the second.",
    },
  ],
  tests: ["test/fallback.test.ts"],
  hints: [
    "A `Model` is `async (request) => reply`. Return one that calls `first(request)` inside a `try`.",
    "Write `return await first(request)`. Without the `await`, a rejection goes past your `catch`.",
    "In the `catch`, throw the error again unless `isOutage(error)`.",
    'Then call `request.onEvent({ type: "notice", message })` with `error.message` in the message, and return `second(request)`.',
  ],
  advice: {
    "only the first model":
      "If the first model replies, return that reply. Send no notice, and do not ask the second.",
    "asks the second model":
      "Catch an outage, and ask the second model. A try catches a rejection only if you await inside it.",
    "the same messages":
      "Catch the outage, and pass the second model the very request that the first was given.",
    "in a notice":
      "Catch the outage, and send the request's onEvent one notice whose message contains error.message.",
    "again at the next":
      "An outage ends. Catch each one, but remember nothing: start every request with the first model.",
    "does not hide":
      "A second model would hide a mistake that needs mending. Throw the error again unless isOutage is true of it.",
    "Ctrl-C": "Ctrl-C throws an error that is no outage. Throw it again, before any notice.",
    "fails too": "Catch only the first model's error. The second's goes to the caller.",
  },
  mistakes: [
    {
      name: "no await inside the try",
      file: NEW_FILE,
      find: "return await first",
      replace: "return first",
      caughtBy: "after a server error",
    },
    {
      name: "falling back on every failure",
      file: NEW_FILE,
      find: "!isOutage(error)",
      replace: "!(error instanceof APIError)",
      caughtBy: "does not hide a bad key",
    },
    {
      name: "taking Ctrl-C for an outage",
      file: NEW_FILE,
      find: "!isOutage(error)",
      replace: "error.status && !isOutage(error)",
      caughtBy: "Ctrl-C",
    },
    {
      name: "switching in silence",
      file: NEW_FILE,
      find: "request.onEvent(",
      replace: "void (",
      caughtBy: "in a notice",
    },
    {
      name: "never going back to the first model",
      file: NEW_FILE,
      find: "return second(request);",
      replace: "first = second;\nreturn second(request);",
      caughtBy: "again at the next request",
    },
  ],
};

export const exercise: Exercise = {
  task: `
First write createModel, which makes a Model of a client. The model that it returns must:

- send the model's name, the messages and the tools, but leave out a list of tools that is empty;
- let the request's signal stop it;
- return the first choice's message, whole, with its finish_reason and the response's usage;
- throw if the response has no choice.

Then write the bridge's outcome, which says why an SDK's helper stopped:

- if the last reply had no calls, return what outcomeOf makes of it;
- if some of its calls were never reported, do the same, but turn "answered" into "another_call";
- in any other case the helper hit its cap, so the reason is "max_steps" and the answer is empty.`,
  holes: [
    {
      file: "src/model.ts",
      at: "export function createModel",
      write: "Return a function that sends one request, and returns its reply.",
    },
    {
      file: "examples/runners/bridge.ts",
      at: "function outcome",
      write: "Work out why the helper stopped, from `last` and `unreported`.",
    },
  ],
  tests: ["test/model.test.ts", "test/bridge.test.ts"],
  hints: [
    "createModel: return `async (request) => { … }`. The second argument of `create` takes `{ signal }`.",
    "createModel: a field that is `undefined` is not sent.",
    "createModel: `choices[0]` has the message and the finish reason. `usage` is beside `choices`.",
    "outcome: `last` is the last reply, if there was one. `unreported` holds those of its calls that got no result.",
    'outcome: if every call of the last reply has a result, the model wanted to go on: return `{ reason: "max_steps", answer: "" }`.',
  ],
  advice: {
    "the messages and the tools":
      "They are already in the right form. Send them as they are, with the model's name.",
    "with no tools": "Servers refuse an empty list of tools. Leave the field out.",
    "the signal": "Give the request's signal to create, in its second argument.",
    "the whole message":
      "Return the first choice's message as it is, with its finish_reason and the response's usage.",
    "no choice": "A response may have an empty list of choices. Throw an error that says so.",
    "has hit its cap":
      'If every call of the last reply has a result, the model wanted to go on. That is "max_steps", with an empty answer.',
    unrun:
      'A last reply with unreported calls did not answer. Turn "answered" into "another_call", and keep any other reason and the text.',
    "a helper": "If the last reply has no calls, the run ends as outcomeOf says.",
  },
  mistakes: [
    {
      name: "leaving out the signal",
      file: "src/model.ts",
      find: "create(body, { signal })",
      replace: "create(body)",
      caughtBy: "the signal",
    },
    {
      name: "sending an empty list of tools",
      file: "src/model.ts",
      find: "tools.length > 0 ? tools : undefined",
      replace: "tools",
      caughtBy: "with no tools",
    },
    {
      name: "taking the cap for an answer",
      file: "examples/runners/bridge.ts",
      find: 'reason: "max_steps"',
      replace: 'reason: "answered"',
      caughtBy: "has hit its cap",
    },
  ],
  newTask,
};
