import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write withRetries. When the model throws a ModelError, it must:

- send the same request again, as many times as RETRIES gives for that kind of failure;
- throw at once for any other kind, and for an overflow (\`isOverflow\`), which has its own wrapper;
- wait as long as the server asks, or else back off, and let Ctrl-C end the wait;
- throw tooLongToWait for a wait of over a minute;
- report a retry event before each wait, with the error's \`what\` as its cause, and waitMs.

Then write the circle guard's run. It must:

- refuse, as REPEATED, a call that has given the same result three times;
- still run such a call if its tool is among the readers, and refuse it only if nothing has changed;
- take a call for the same however its JSON is spaced or ordered;
- start every count again after a result that is new, and is a CONFLICT or no error at all.`,
  tryWith: '--provider practice --fault rate-limit "Read notes.txt"',
  holes: [
    {
      file: "src/recovery/retry.ts",
      at: "function withRetries",
      write: "Return a model that tries again, after a wait, when waiting can cure the failure.",
    },
    {
      file: "src/recovery/circles.ts",
      at: "const run",
      write: "Refuse a call that keeps giving the same result. Else run it, and keep count.",
    },
  ],
  tests: [
    "test/retry.test.ts",
    "test/overflow.test.ts",
    "test/budget.test.ts",
    "test/circles.test.ts",
  ],
  hints: [
    "withRetries: return `async (request) => { … }`, with a loop that counts the retries of that one request.",
    "withRetries: write `return await model(request)`. Without the `await`, your catch never sees the failure.",
    "withRetries: the wait is `askedWait(error) ?? backoff(retries)`. Report it, then `await sleep(waitMs, request.signal)`.",
    "run: look the call up in `seen` by `keyOf(call)`. A refusal is a result, `REFUSAL`, and is never thrown.",
    "run: if the text is the same as last time, add one to `times`. If not, start at 1, and unless it is an error other than CONFLICT, first set every entry's `times` to 0.",
  ],
  advice: {
    "the same request again":
      "Catch a ModelError whose kind is in RETRIES, and send the same request again. A try catches a rejection only if you await inside it.",
    "fail at once":
      "Waiting cannot cure this failure. Throw at once for any kind that is not in RETRIES.",
    "stays down":
      "When the retries for its kind are used up, throw the server's last error as it is.",
    "after a timeout": "Each kind of failure has its own number of retries. Take it from RETRIES.",
    "a second empty reply":
      "Return every reply as it is, even an empty one. Retry only what is thrown.",
    "announce the cause":
      "Before each wait, report a retry event with the error's what as its cause, and waitMs. Give backoff the retries so far.",
    "by the minute":
      "Use all the retries that RETRIES gives for a rate limit, with a longer wait from backoff each time.",
    "Retry-After":
      "If askedWait gives a time, wait that long. Back off only when the server names none.",
    "over a minute":
      "If the server asks for a wait of over a minute, throw tooLongToWait instead of waiting.",
    "at Ctrl-C": "Give the request's signal to sleep, so that Ctrl-C ends the wait.",
    "quotes back": "A rejected request is not in RETRIES, so throw its error at once.",
    "token rate limit":
      "This is a rate limit and no overflow, so wait and send the same request again.",
    overflow:
      "Throw an error whose isOverflow is true at once, whatever its kind. Another wrapper shortens the request.",
    "the budget":
      "Run the call with the same arguments that run was given, and return its result unchanged.",
    "spaced or ordered":
      "The same arguments can be spelled in many ways. Count calls by keyOf, and not by their text.",
    "keeps changing":
      "Count a call only while its result's text stays the same. A different text starts it again at 1.",
    "edit, test, edit, test":
      "A new result that is no error is progress. Start every call's count again, and not only this one's.",
    "made progress":
      "A new result that is no error is progress. Start every call's count again, and not only this one's.",
    "a file that has changed":
      "Run a reader's call even after three repeats, and refuse it only if its result is still the same.",
    "a CONFLICT asks for":
      "A new CONFLICT asks the model to read again, so it starts every count again too.",
    "three times":
      "Run a call until it has given the same result three times. After that, return REFUSAL.",
    insists:
      "Run a call until it has given the same result three times. After that, return REFUSAL each time.",
    "end a circle":
      "Keep a count for each call, failed ones too. Only a result that is new starts the counts again.",
  },
  mistakes: [
    {
      name: "retrying every failure",
      file: "src/recovery/retry.ts",
      find: "RETRIES[error.kind] ?? 0",
      replace: "RETRIES[error.kind] ?? 4",
      caughtBy: "fail at once on a bad key",
    },
    {
      name: "ignoring Retry-After",
      file: "src/recovery/retry.ts",
      find: "askedWait(error) ?? backoff(retries)",
      replace: "backoff(retries)",
      caughtBy: "as Retry-After asks, in seconds",
    },
    {
      name: "comparing arguments as text",
      file: "src/recovery/circles.ts",
      find: "const key = keyOf(call)",
      replace: "const key = call.name + call.arguments",
      caughtBy: "however its JSON is spaced",
    },
    {
      name: "counting repeats across an edit",
      file: "src/recovery/circles.ts",
      find: "entry.times = 0",
      replace: "entry.times += 0",
      caughtBy: "edit, test, edit, test",
    },
  ],
};
