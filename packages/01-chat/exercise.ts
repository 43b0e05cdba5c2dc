import type { Exercise, ExerciseTask } from "@byhand/core";

const NEW_FILE = "new-task/trim-history.ts";

const newTask: ExerciseTask = {
  task: `
Every request sends the whole list, so a long chat costs more each turn, until the model refuses it.
Write trimHistory, which makes the list fit by forgetting its oldest turns. A turn is a user message
and all that follows it, up to the next user message. It must:

- return a list whose sizeOf is at most maxCharacters, with as many of the newest turns as fit;
- always keep the system message, which comes first and counts towards the size;
- keep a turn whole, or leave it out whole;
- always keep the newest turn, even if the list is then too big;
- leave the list that it is given unchanged.`,
  tryWith: "--trace",
  holes: [
    {
      file: NEW_FILE,
      at: "function trimHistory",
      write: "Keep the system message, and as many whole turns from the end as fit.",
    },
  ],
  tests: ["test/trim-history.test.ts"],
  hints: [
    "Split the list in two: the system message, and the rest. Only the rest ever gets shorter.",
    "While `sizeOf` both together is over the limit, take one turn off the front of the rest. `slice` makes a new list, and `splice` changes the old one.",
    'The second turn starts at the first message, after index 0, whose role is "user". `findIndex` gives its callback the index too.',
    "If `findIndex` gives -1, only the newest turn is left, so stop. Return `[...system, ...rest]`.",
  ],
  advice: {
    "a history that fits":
      "If the size is at most maxCharacters, every message stays, in its order.",
    "the oldest turn":
      "Leave out turns from the front, and only until the rest fits. The system message belongs to no turn, and stays first.",
    "without its question":
      "Leave out a whole turn at a time, so that what follows the system message is always a user message.",
    "as many turns": "Go on until the list fits. Its size includes the system message.",
    "got no answer":
      'A turn need not be two messages. Find where the next one starts by its role, "user".',
    "the newest turn":
      "Stop when one turn is left, whatever its size. Without it, the model has nothing to answer.",
    "does not change":
      "The caller's list was changed. Build a new one with slice or filter, and not with splice or shift.",
  },
  mistakes: [
    {
      name: "forgetting the system message",
      file: NEW_FILE,
      find: "return [...system, ...turns];",
      replace: "return turns;",
      caughtBy: "keeps the system message",
    },
    {
      name: "leaving out one message at a time",
      file: NEW_FILE,
      find: "turns.slice(nextTurn)",
      replace: "turns.slice(1)",
      caughtBy: "without its question",
    },
    {
      name: "taking every turn for two messages",
      file: NEW_FILE,
      find: "turns.slice(nextTurn)",
      replace: "turns.slice(2)",
      caughtBy: "got no answer",
    },
    {
      name: "not counting the system message",
      file: NEW_FILE,
      find: "sizeOf([...system, ...turns])",
      replace: "sizeOf(turns)",
      caughtBy: "counts the system message",
    },
    {
      name: "leaving out the newest turn",
      file: NEW_FILE,
      find: "if (nextTurn === -1) break;",
      replace: "if (nextTurn === -1) return system;",
      caughtBy: "the newest turn",
    },
  ],
};

export const exercise: Exercise = {
  task: `
Write runAgent. It must:

- send the model's name and the whole list of messages, in one request;
- add the model's message to that list;
- report the reply to onEvent, with its text and usage. replyEvent makes that event;
- return the answer, and the reason why the model stopped. outcomeOf gives both.`,
  holes: [
    {
      file: "src/agent.ts",
      at: "function runAgent",
      write: "Send the messages, keep the model's message, report the reply, and return it.",
    },
  ],
  tests: ["test/chat.test.ts"],
  hints: [
    "There are four steps: request, keep, report, return. `agent` has all that you need.",
    "The request is `await client.chat.completions.create({ model, messages })`.",
    "The response has `usage`, and `choices[0]`, which has the `message` and its `finish_reason`. Throw if there is no such choice.",
    "Push `message`, send `replyEvent(message, usage)` to `onEvent`, and return `outcomeOf(message, finish_reason)`.",
  ],
  advice: {
    "takes one request":
      "Make one request, and return what outcomeOf makes of its message and finish_reason.",
    "the request holds":
      "The request must carry the model's name and the whole list of messages, with nothing left out or added.",
    "the model's message is kept":
      "The model remembers nothing. Add its message to the list that you were given, and send the whole list each time.",
    "share nothing":
      "Send the list that you were given, whole, and keep no list of your own between calls.",
    "reported to the listener":
      "Call onEvent once, with what replyEvent makes of the message and the response's usage.",
    "cut off":
      'A reply can end early, and finish_reason says so. The reason is not always "answered".',
  },
  mistakes: [
    {
      name: "dropping the model's message",
      file: "src/agent.ts",
      find: "messages.push(message);",
      replace: "",
      caughtBy: "the model's message is kept",
    },
    {
      name: "sending only the last message",
      file: "src/agent.ts",
      find: "{ model, messages }",
      replace: "{ model, messages: messages.slice(-1) }",
      caughtBy: "the system message and the prompt",
    },
    {
      name: "taking every reply for a whole answer",
      file: "src/agent.ts",
      find: "outcomeOf(message, finish_reason)",
      replace: 'outcomeOf(message, "stop")',
      caughtBy: "a reply that was cut off",
    },
  ],
  newTask,
};
