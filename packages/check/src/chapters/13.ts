import type { Chapter } from "../check.ts";
import { expect } from "../failure.ts";
import type { Lab } from "../lab.ts";
import { expectFits, LONG_JOB_FLAGS, PROGRESS, writePages } from "../long-job.ts";
import type { ModelRequest } from "../model.ts";

const JOB = "Read every page, and then tell me who lost the blue umbrella.";

export const chapter: Chapter = {
  contract: `
- With \`--context-size TOKENS\`, no request of a long job is larger than that, and the job gets to its
  answer. Any honest estimate will do, such as four characters a token.
- You may drop, shorten or summarise old messages, but the prompt stays, word for word.`,
  checks: [
    {
      id: "13.fits",
      anchor: "build-it",
      behaviour: "A long job never overflows the context window",
      mistake:
        "Estimate the size before every request, and make room while it is too large. Never part a call from its result. A request for a summary must fit too.",
      run: (lab) => runLongJob(lab, expectFits),
    },
    {
      id: "13.prompt",
      anchor: "mask-old-results",
      behaviour: "A long job keeps its prompt",
      mistake:
        "The prompt is the oldest message, so it is the first to go. Keep it word for word: a summary may leave it out.",
      run(lab): Promise<void> {
        let misses = 0;
        return runLongJob(lab, ({ tools, text }) => {
          if (tools.length === 0) return;
          // One request may be for a summary, though it offers tools. Two in a row are the job's.
          misses = text.includes(JOB) ? 0 : misses + 1;
          expect(misses < 2, "the prompt among the messages", "a list without it");
        });
      },
    },
  ],
};

/** The model reads three times as much as fits, and then answers. */
async function runLongJob(lab: Lab, inspect: (request: ModelRequest) => void): Promise<void> {
  const reads = writePages(lab, 40);
  const agent = lab.start(LONG_JOB_FLAGS, { prompt: JOB });
  for (;;) {
    const request = await agent.request();
    inspect(request);
    if (reads.length === 0) return agent.finish();
    request.reply({ text: PROGRESS, calls: request.tools.length > 0 ? reads.splice(0, 1) : [] });
  }
}
