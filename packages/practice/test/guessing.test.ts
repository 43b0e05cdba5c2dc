import { expect, test } from "vitest";
import { swapOperator } from "../src/model/guessing.ts";

const source = { title: "src/a.js", lines: ["// a + b", "return a < b ? a - b : 0;"] };

function replyTo(...tried: string[]) {
  const attached = [source, { title: "Tried already", lines: tried }];
  const prompt = "Give the corrected function in one code block.";
  return swapOperator({ prompt, attached, earlier: [], tools: [] });
}

test("asked to correct code, it swaps each operator in turn, and says that it is guessing", () => {
  const [first, second] = ["return a < b ? a + b : 0;", "return a >= b ? a - b : 0;"];
  expect(replyTo()).toContain("cannot find a bug");
  expect(replyTo()).toContain(`\`\`\`\n// a + b\n${first}\n\`\`\``);
  expect(replyTo(first)).toContain(second);
  expect(replyTo(first, second)).toContain("no operator to swap");
});
