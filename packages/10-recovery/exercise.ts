import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
One busy moment at the provider ends the whole run. Make the agent try again.

- \`retriesFor\` says how many more tries an error is worth. A 429 or a 500 gets a few, and a 401 none.
- \`askedWait\` gives the milliseconds that the error's \`Retry-After\` header asks for, if it has one.
- \`sendWithRetries\` asks the model. After the SDK's \`APIError\`, it waits as long as it was asked to, or
  else \`backoff(retries)\`, and sends the same request again. With no tries left, it throws the error.

Only the request is repeated, so no tool runs twice. To see each wait, send
\`{ type: "retry", cause, waitMs }\` to \`request.onEvent\`.`,
  holes: [
    {
      file: "src/recovery/retry.ts",
      at: "function sendWithRetries",
      standIn: "return model(request);",
    },
    { file: "src/recovery/retry.ts", at: "function retriesFor", standIn: "return 0;" },
    { file: "src/recovery/retry.ts", at: "function askedWait", standIn: "return undefined;" },
  ],
  hints: [
    "sendWithRetries: write a loop that counts the retries of this one request, with a `try` inside it.",
    "sendWithRetries: write `return await model(request)`. Without the `await`, your `catch` never sees the failure.",
    "retriesFor: look at `error.status`. It is `undefined` if the connection failed, which is worth a try too.",
    'askedWait: `error.headers?.get("retry-after")` is a number of seconds, or a date, or missing.',
    "sendWithRetries: the wait is `await sleep(askedWait(error) ?? backoff(retries), undefined, { signal: request.signal })`.",
  ],
  run: {
    fault: "rate-limit",
    args: ["src/main.ts", "-w", "sample", "Read notes.txt"],
    shows: "Trying again",
  },
};
