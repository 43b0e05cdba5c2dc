import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write sendWithRetries. When the model throws the SDK's APIError, it must:

- send the same request again, as many times as retriesFor gives for that error, and then throw it;
- wait as long as the server asks, or else back off, and let Ctrl-C end the wait;
- throw the error at once if the wait would be over a minute;
- report a retry event before each wait, with the error's message as its cause, and waitMs.

Any other error is thrown on.

Then write countRepeat, which is given the result of every call. It must:

- if canDiffer is true of the call, forget every count and give the result back;
- give REFUSAL for a call that checkRepeats has refused, and in place of a result that has come the
  same three times already;
- take a call for the same however its JSON is spaced or ordered;
- start every count again after a result that is new, and is a CONFLICT or no error at all.`,
  tryWith: '--provider practice --fault rate-limit "Read notes.txt"',
  holes: [
    {
      file: "src/recovery/retry.ts",
      at: "function sendWithRetries",
      write: "Ask the model. Try again, after a wait, when waiting can cure the failure.",
    },
    {
      file: "src/recovery/repeats.ts",
      at: "function countRepeat",
      write: "Keep count of the call's result. Give it back, or REFUSAL if it has come too often.",
    },
  ],
  tests: [
    "test/retry.test.ts",
    "test/stock-client.test.ts",
    "test/overflow.test.ts",
    "test/budget.test.ts",
    "test/repeats.test.ts",
  ],
  hints: [
    "sendWithRetries: write a loop that counts the retries of this one request.",
    "sendWithRetries: write `return await model(request)`. Without the `await`, your catch never sees the failure.",
    "sendWithRetries: the wait is `askedWait(error) ?? backoff(retries)`. Report it, then `await sleep(waitMs, undefined, { signal: request.signal })`.",
    "countRepeat: look the call up in `repeats` by `keyOf(call)`. A refusal is a result, `REFUSAL`. It is never thrown, and never counted.",
    "countRepeat: if the text is the same as last time, add one to `times`. If not, start at 1, and unless it is an error other than CONFLICT, first set every entry's `times` to 0.",
  ],
  advice: {
    "the same request again":
      "Catch an APIError for which retriesFor gives retries, and send the same request again. A try catches a rejection only if you await inside it.",
    "fail at once": "Waiting cannot cure this failure. Throw at once where retriesFor gives 0.",
    "stays down":
      "When the retries that retriesFor gives are used up, throw the server's last error as it is.",
    "after a timeout":
      "Each kind of failure has its own number of retries. Take it from retriesFor.",
    "a second empty reply":
      "Return every reply as it is, even an empty one. Retry only what is thrown.",
    "announce the cause":
      "Before each wait, report a retry event with the error's message as its cause, and waitMs. Give backoff the retries so far.",
    "by the minute":
      "Use all the retries that retriesFor gives for a rate limit, with a longer wait from backoff each time.",
    "Retry-After":
      "If askedWait gives a time, wait that long. Back off only when the server names none.",
    "over a minute":
      "If the server asks for a wait of over a minute, throw its error instead of waiting.",
    "at Ctrl-C": "Give the request's signal to sleep, so that Ctrl-C ends the wait.",
    "quotes back": "A rejected request gets no retries, so throw its error at once.",
    "got no reply": "A rejected request gets no retries, so throw its error at once.",
    "token rate limit":
      "This is a rate limit and no overflow, so wait and send the same request again.",
    overflow:
      "An overflow gets no retries, so throw it at once. askModel then shortens the request.",
    "the budget": "Unless the call is refused, countRepeat must give its result back unchanged.",
    "spaced or ordered":
      "The same arguments can be spelled in many ways. Count calls by keyOf, and not by their text.",
    "let the model wait":
      "If canDiffer is true, the model may be waiting. Clear `repeats`, and give the result back.",
    "keeps changing":
      "Count a call only while its result's text stays the same. A different text starts it again at 1.",
    "edit, test, edit, test":
      "A new result that is no error is progress. Start every call's count again, and not only this one's.",
    "made progress":
      "A new result that is no error is progress. Start every call's count again, and not only this one's.",
    "a file that has changed":
      "A read is run even after three repeats. Refuse it only if its result is still the same.",
    "a CONFLICT asks for":
      "A new CONFLICT asks the model to read again, so it starts every count again too.",
    "three times":
      "Give a result back until it has come the same three times. After that, return REFUSAL.",
    insists:
      "Give a result back until it has come the same three times. After that, return REFUSAL each time.",
    "a run that repeats":
      "Keep a count for each call, failed ones too. Only a result that is new starts the counts again.",
  },
  mistakes: [
    {
      name: "retrying every failure",
      file: "src/recovery/retry.ts",
      find: "retries >= retriesFor(error)",
      replace: "retries >= 4",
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
      file: "src/recovery/repeats.ts",
      find: "JSON.stringify(parseJson(text), sortKeys) ?? text",
      replace: "text",
      caughtBy: "however its JSON is spaced",
    },
    {
      name: "counting repeats across an edit",
      file: "src/recovery/repeats.ts",
      find: "entry.times = 0",
      replace: "entry.times += 0",
      caughtBy: "edit, test, edit, test",
    },
  ],
};
