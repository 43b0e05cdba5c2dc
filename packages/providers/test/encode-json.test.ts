import fc from "fast-check";
import { expect, test } from "vitest";
import { createJsonEncoder } from "../src/encode-json.ts";

const unit = fc.constantFrom("a", '"', "\\", "\n", "é", "🐢", "\ud83d", "\udc22", "$&");
const short = fc.string({ unit, maxLength: 4 });
// Few enough that a later request often holds one that an earlier one did.
const long = fc.string({ unit, maxLength: 2 }).map((text) => text.repeat(600));
const message = fc.record({
  content: fc.oneof(short, long, fc.array(fc.record({ text: long })), fc.constant(undefined)),
  extra: fc.jsonValue({ maxDepth: 1 }),
});
const request = fc.record({ messages: fc.array(message, { maxLength: 5 }), system: long });

const mend = (_key, value) => (typeof value === "string" ? value.toWellFormed() : value);

test("any run of requests is encoded as JSON.stringify would, but with no broken character", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(request, { maxLength: 4 }), async (requests) => {
      const encode = createJsonEncoder();
      for (const each of requests) expect(encode(each).toString()).toBe(JSON.stringify(each, mend));
    }),
  );
});

test("a message that was changed in place is sent as it is now", () => {
  const encode = createJsonEncoder();
  const sent = { messages: [{ content: "old ".repeat(200) }] };
  encode(sent);
  sent.messages[0].content = "new ".repeat(200);
  expect(JSON.parse(encode(sent).toString())).toEqual(sent);
});
