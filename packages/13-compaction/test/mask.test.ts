import type { Message } from "@byhand/01-chat/messages.ts";
import { describe, expect, test } from "vitest";
import { mask } from "../src/compaction/methods.ts";

const LONG = "word ".repeat(200);
const CUT = `${"word ".repeat(20)}\n[Shortened to save room. Read it again if you need the rest.]`;

const result = (content: string): Message => ({ role: "tool", tool_call_id: "a", content });
const reply = (args: object | string): Message => {
  const text = typeof args === "string" ? args : JSON.stringify(args);
  return {
    role: "assistant",
    content: "Saving.",
    reasoning_content: LONG,
    tool_calls: [{ id: "a", type: "function", function: { name: "save", arguments: text } }],
  };
};

describe("masking a list", () => {
  test("a long result keeps its start and its id, and says that it was cut", () => {
    expect(mask([result(LONG)])).toEqual([result(CUT)]);
  });

  test("a short result, and what the user or the model said, stay as they are", () => {
    const messages: Message[] = [
      { role: "user", content: LONG },
      { role: "assistant", content: LONG },
      result("Created a.txt (3 bytes)."),
    ];
    expect(mask(messages)).toEqual(messages);
  });

  test("a long argument is cut at any depth, and the arguments are still JSON", () => {
    const saving = (text: string) => reply({ path: "a.txt", parts: [{ text }] });
    expect(mask([saving(LONG)])).toEqual([saving(CUT)]);
  });

  test("arguments that are not JSON become an empty object", () => {
    expect(mask([reply(`{"content": "${LONG}`)])).toEqual([reply({})]);
  });

  test("a reply with nothing to cut goes back whole, in the model's own spacing", () => {
    expect(mask([reply('{ "path": "a.txt" }')])).toEqual([reply('{ "path": "a.txt" }')]);
  });

  test("masking twice changes nothing more, and the list that was given is untouched", () => {
    const messages = [reply({ content: LONG }), result(LONG)];
    expect(mask(mask(messages))).toEqual(mask(messages));
    expect(messages).toEqual([reply({ content: LONG }), result(LONG)]);
  });
});
