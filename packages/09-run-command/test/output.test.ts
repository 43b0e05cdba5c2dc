import { BODY, KEY, TOKEN } from "@byhand/core/testing";
import { bundle, runFile } from "@byhand/terminal/testing";
import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { createOutput } from "../src/commands/output.ts";
import { bare, needShell, openFolder } from "./support.ts";

function keep(pieces: string[], maxBytes: number) {
  const output = createOutput(maxBytes);
  for (const piece of pieces) output.add(piece);
  return output.kept();
}

test("keep output that fits, whole", () => {
  expect(keep(["ab", "é"], 4)).toEqual({ text: "abé", leftOut: 0 });
});

test("cut the middle, count it, and never split a character", async () => {
  const piece = fc.string({
    unit: fc.constantFrom("a", "é", "€", "🐢"),
    maxLength: 60,
    size: "max",
  });
  await fc.assert(
    fc.property(fc.array(piece), fc.integer({ min: 60, max: 200 }), (pieces, maxBytes) => {
      const whole = pieces.join("");
      fc.pre(Buffer.byteLength(whole) > maxBytes);
      const { text, leftOut } = keep(pieces, maxBytes);
      const [start = "", end = ""] = text.split(`\n[… ${leftOut} bytes left out …]\n`);

      expect(start && whole.startsWith(start)).toBe(true);
      expect(end && whole.endsWith(end)).toBe(true);
      expect(Buffer.byteLength(start + end) + leftOut).toBe(Buffer.byteLength(whole));
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(maxBytes);
    }),
  );
});

test.each([
  ["that the cut would part from its header", [`${"a\n".repeat(40)}${KEY}`]],
  ["whose last lines are printed alone", [`${BODY.slice(1).join("\n")}\n`]],
  ["of which one line is found", [`app.yml:3:${BODY[0]}\n`]],
  ["that arrives in two pieces", [TOKEN.slice(0, 12), TOKEN.slice(12)]],
])("hide a secret %s", (_name, pieces) => {
  const { text } = keep(pieces, 180);
  expect(text).toContain("[secret hidden]");
  expect(text).not.toMatch(/Zr4K|b9Tw|Qx==/);
});

test("keep a certificate and a hash", () => {
  const text = `${KEY.replaceAll("PRIVATE KEY", "CERTIFICATE")}${"3f".repeat(32)}\n`;
  expect(keep([text], 1000).text).toBe(text);
});

describe("of a real command", () => {
  beforeEach(needShell);

  test("keep only the last frame of a progress bar, so that a warning is not pushed out", async () => {
    const bar = "printf '\\r%s of 9000' $(seq 9000); echo";
    expect(await bare(openFolder(), `${bar}; echo warning; ${bar}`)).toMatchObject({
      text: "9000 of 9000\nwarning\n9000 of 9000\n",
      leftOut: 0,
    });
  });

  test("take far less memory than the output", async () => {
    const size = 50_000_000;
    const program = await bundle(new URL("long-output.ts", import.meta.url));
    // With little room for garbage, what grows is what is kept.
    const env = { NODE_OPTIONS: "--max-semi-space-size=1" };
    const { stdout } = await runFile(program, [`yes | head -c ${size}`], { env });
    const { kept, leftOut, growth } = JSON.parse(stdout);
    expect(kept).toBeLessThanOrEqual(20_000);
    expect(leftOut).toBeGreaterThan(size - 20_000);
    expect(growth).toBeLessThan(size / 2);
  });

  test("stop output that has no end", async () => {
    const { text, timedOut } = await bare(openFolder(), "yes", { seconds: 0.3 });
    expect(timedOut).toBe(true);
    expect(text.length).toBeLessThanOrEqual(20_000);
  });
});
