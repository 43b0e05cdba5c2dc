import type { AgentEvent } from "@byhand/core";
import { TOKEN } from "@byhand/core/testing";
import fc from "fast-check";
import picocolors from "picocolors";
import { expect, test } from "vitest";
import { createDrawer } from "../src/draw.ts";
import { plain } from "../src/plain.ts";

function draw(events: AgentEvent[], { live = true, colors = false } = {}) {
  let screen = "";
  // Each write is encoded alone, as a real stream's is, so half a pair would be spoilt.
  const write = (text: string) => {
    screen += Buffer.from(text).toString();
  };
  const step = (line: string) => write(`${line}\n`);
  const onEvent = createDrawer({
    colors: picocolors.createColors(colors),
    width: 80,
    step,
    answer: step,
    write: live ? write : undefined,
  });
  for (const event of events) onEvent(event);
  return screen;
}

const usage = { inputTokens: 0, outputTokens: 0 };
const piece = (text: string) => ({ type: "text", text }) as const;
const reply = (text: string) => ({ type: "reply", text, usage }) as const;
const done = (answer: string) =>
  ({ type: "done", reason: "answered", answer, steps: 0, usage }) as const;
const retry = { type: "retry", cause: "It broke off.", waitMs: 0 } as const;

test("however an answer is cut, the screen gets what it would have got whole, once", async () => {
  const unit = fc.constantFrom(
    "a",
    " ",
    "\r",
    "\n",
    "\r\n",
    "\x1b[2J",
    "\x9b",
    "\u202e",
    "🦜",
    "\ud83d",
  );
  const cuts = fc.array(fc.nat(30));
  const property = fc.property(fc.string({ unit }), cuts, (text, places) => {
    const edges = [0, ...places.toSorted((a, b) => a - b), text.length];
    const pieces = edges.slice(1).map((end, at) => piece(text.slice(edges[at], end)));
    const answer = text.trim();
    const whole = answer && Buffer.from(`${plain(answer)}\n`).toString();
    expect(draw([...pieces, reply(answer), done(answer)])).toBe(whole);
  });
  await fc.assert(property, { numRuns: 1000 });
});

test("text is on screen before its reply is whole", () => {
  expect(draw([piece("Half "), piece("of it")])).toBe("Half of it");
});

test("reasoning is dimmed and labelled, and cannot draw a control code", () => {
  const events = [{ type: "reasoning", text: "Hm\x1b" } as const, piece("Yes.")];
  expect(draw(events)).toBe("Thinking: Hm\\u001b\n\nYes.");
  expect(draw(events, { colors: true })).toContain("\x1b[2mHm\\u001b\x1b[22m\n\nYes.");
});

test.for([
  retry,
  { type: "error", message: "No." },
  { ...done(""), reason: "interrupted" },
] as const)("text that ends in $type and not in a reply is withdrawn", (event) => {
  expect(draw([piece("The answer is"), event])).toMatch(/^The answer is\n↑ Withdrawn/);
  expect(draw([event])).not.toContain("Withdrawn");
});

test("after a retry, only the new text counts", () => {
  const screen = draw([piece("Wrong"), retry, piece("Right."), reply("Right."), done("Right.")]);
  expect(screen.match(/Wrong|Withdrawn|Right/g)).toEqual(["Wrong", "Withdrawn", "Right"]);
});

test("text that turns out not to be the reply's is withdrawn, and the answer printed", () => {
  const screen = draw([piece("Hm\n</think>\nYes."), reply("Yes."), done("Yes.")]);
  expect(screen).toMatch(/Withdrawn.*\nYes\.\n$/);
});

test("text before a call is not printed again", () => {
  const call = { type: "tool_call", id: "a", name: "look", arguments: "{}" } as const;
  expect(draw([piece("Looking."), reply("Looking."), call])).toBe("Looking.\n● look {}\n");
});

test("a screen that cannot show pieces gets the answer alone", () => {
  const events = [piece("Right"), piece("."), reply("Right."), done("Right.")];
  expect(draw(events, { live: false })).toBe("Right.\n");
});

test("a secret is not shown, even if it arrives a character at a time", () => {
  const text = `Use ${TOKEN} here.`;
  expect(draw([...[...text].map(piece), reply(text), done(text)])).toBe(
    "Use ghp_[secret hidden] here.\n",
  );
});
