import { respond, say, use } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { explained, openStage, read, refuse, times } from "./open-stage.ts";

const long = (word: string) => `${`${word} `.repeat(1000)}last of the ${word}\n`;
const files = { "old.txt": long("apples"), "new.txt": long("pears") };
const tooLong = refuse(400, "Too long.", "context_length_exceeded");

// The last two were seen in real runs. The others are from public reports.
const WORDS = {
  OpenAI: "This model's maximum context length is 8192 tokens. However, your messages resulted in",
  "OpenAI Responses": "Your input exceeds the context window of this model",
  Anthropic: "prompt is too long: 209353 tokens > 199999 maximum",
  "Anthropic, with the reply": "input length and `max_tokens` exceed context limit: 178959 + 64000",
  Gemini: "The input token count (218152) exceeds the maximum number of tokens allowed (65536).",
  "LM Studio": "However, the model is loaded with context length of only 32768 tokens",
  "llama.cpp":
    "request (931 tokens) exceeds the available context size (512 tokens), try increasing it",
  local: "This model's maximum context length is 512 tokens, and the conversation needs at least",
};

describe("overflow", () => {
  test.each(Object.entries(WORDS))("recognise it in the words of %s", async (_name, words) => {
    const { ask, sent } = await openStage([read("old.txt"), refuse(400, words), say("Ok.")], files);
    await ask("Go");
    expect(sent()[2]).toContain("Shortened");
  });

  test("do not take a file that the server quotes back for its own words", async () => {
    const quoting = respond(422, { detail: [{ msg: "Bad field", input: "the context window" }] });
    const { ask } = await openStage([read("old.txt"), quoting, say("Never.")], files);
    await expect(explained(ask("Go"))).rejects.toThrow("Bad field");
  });

  test("shorten old results, spare the newest, and keep them short afterwards", async () => {
    const script = [read("old.txt"), read("new.txt"), tooLong, say("Ok."), say("Again.")];
    const { ask, sent, retries } = await openStage(script, files);
    await ask("Go");
    await ask("More");
    for (const request of [sent()[3], sent()[4]]) {
      expect(request).not.toContain("last of the apples");
      expect(request).toContain("last of the pears");
    }
    const cause = expect.stringContaining("shortened: 1");
    expect(retries()).toMatchObject([{ cause, waitMs: 0 }]);
  });

  test("shorten rather than wait, when it comes as a server error", async () => {
    const script = [read("old.txt"), refuse(500, WORDS["llama.cpp"]), say("Ok.")];
    const { ask, sent } = await openStage(script, files);
    await ask("Go");
    expect(sent()[2]).toContain("Shortened");
  });

  test("go on while there is a result to shorten, then give the cause and the cure", async () => {
    const script = [read("old.txt"), read("new.txt"), ...times(5, tooLong)];
    const { ask, sent } = await openStage(script, files);
    await expect(explained(ask("Go"))).rejects.toThrow(/Too long\.\nStart a new conversation/);
    expect(sent()).toHaveLength(5);
    expect(sent()[4]).not.toContain("last of the");
  });

  test("let a shortened result count only for what is left of it, in the lock", async () => {
    const write = use("write_file", { path: "old.txt", content: "Gone" });
    const script = [read("old.txt"), tooLong, write, say("Ok.")];
    const { ask, outcomes } = await openStage(script, files, { permissions: { write: "allow" } });
    await ask("Go");
    expect(outcomes()).toEqual(["success", "CONFLICT"]);
  });

  test("drop a prompt that is too long, and shorten nothing for it", async () => {
    const { ask, sent } = await openStage(
      [read("old.txt"), say("Ok."), tooLong, say("Yes.")],
      files,
    );
    await ask("Go");
    await expect(ask("paste ".repeat(5000))).rejects.toThrow("Too long.");
    await ask("More");
    expect(sent()[3]).toContain("last of the apples");
    expect(sent()[3]).not.toContain("paste");
  });

  test("do not try again when there is nothing to shorten", async () => {
    const { ask, sent } = await openStage([read("a.txt"), tooLong, say("Never.")]);
    await expect(explained(ask("Go"))).rejects.toThrow("larger context");
    expect(sent()).toHaveLength(2);
  });
});
