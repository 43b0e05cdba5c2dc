// A job that outgrows the context window, for chapters 13 and 16.
import { expect } from "./failure.ts";
import type { Lab } from "./lab.ts";
import { type Call, type ModelRequest, readCall } from "./model.ts";

const CONTEXT_SIZE = 8000;
export const LONG_JOB_FLAGS = ["--context-size", String(CONTEXT_SIZE), "--max-steps", "100"];

/** An agent can only estimate its tokens, so the window is this much larger than it is told. */
const LEEWAY = 1.25;

/** Every reply of a long job has this text, because any request may be one for a summary. */
export const PROGRESS = "Some pages are read, and more are left.";

/** Writes pages of about 600 tokens each, and gives the calls that read them. */
export function writePages(lab: Lab, count: number): Call[] {
  return Array.from({ length: count }, (_, page) => {
    const sentence = `Page ${page + 1} tells of a long walk by the river, and of the weather. `;
    const path = `pages/${page + 1}.txt`;
    lab.write({ [path]: `${sentence.repeat(3).trim()}\n`.repeat(12) });
    return readCall(path);
  });
}

/** Counts only the messages' text and arguments, which is less than any estimate would. */
export function expectFits({ messages, text }: ModelRequest): void {
  const args = messages.flatMap(({ calls }) => calls.map((call) => call.args)).join("");
  const tokens = (text.length + args.length) / 4;
  const got = `over ${CONTEXT_SIZE * LEEWAY}, at four characters a token`;
  expect(tokens <= CONTEXT_SIZE * LEEWAY, `at most ${CONTEXT_SIZE} tokens in a request`, got);
}
