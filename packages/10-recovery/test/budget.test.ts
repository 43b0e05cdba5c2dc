import { call, calls, say } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { openStage, read } from "./open-stage.ts";

describe("the budget", () => {
  const reads = Array.from({ length: 12 }, (_, n) => call("read_file", { path: `${n}.txt` }));
  const many = Object.fromEntries(reads.map((_, n) => [`${n}.txt`, "é".repeat(7000)]));

  test("cut the results of one reply to 60,000 bytes and a little for each call", async () => {
    const { ask, told, outcomes } = await openStage([calls(reads), say("Ok.")], many);
    await ask("Go");
    expect(Buffer.byteLength(told().join(""))).toBeLessThan(60_000 + 12 * 500);
    expect(outcomes().join(" ")).toMatch(/^(success ){4}(partial ?){8}$/);
    expect(told().at(-1)).toContain("Make fewer calls");
  });

  test("let a page that it cuts say where to go on", async () => {
    const rows = Object.fromEntries(reads.map((_, n) => [`${n}.txt`, "a row\n".repeat(1500)]));
    const { ask, told } = await openStage([calls(reads.slice(0, 5)), say("Ok.")], rows);
    await ask("Go");
    for (const text of told().slice(3)) {
      const [, last, next] = /(\d+)\| a row\n\[Partial: .*offset (\d+)\./.exec(text) ?? [];
      expect(Number(next)).toBe(Number(last) + 1);
    }
  });

  /** What the model is told of the last of four calls, when the first three used up the budget. */
  async function fourthResultOf(run) {
    const input = z.object({ n: z.int() });
    const tools = [{ name: "loud", description: "Loud.", input, needs: [], run }];
    const script = [calls([1, 2, 3, 4].map((n) => call("loud", { n }))), say("Ok.")];
    const { ask, told } = await openStage(script, {}, { tools });
    await ask("Go");
    return told()[3];
  }

  test("cut a tool that ignores its limit, and keep its note", async () => {
    const run = async () => ({ text: "x".repeat(20_000), note: "Exit code 3" });
    expect(await fourthResultOf(run)).toMatch(/^x{300}\n.*\n\[Exit code 3\]\n.*fewer calls/);
  });

  test("cut errors too", async () => {
    const run = () => Promise.reject(new Error("x".repeat(20_000)));
    expect(await fourthResultOf(run)).toMatch(/^Error .*: x{300,800}\n.*left out/);
  });

  test("give each reply a budget of its own", async () => {
    const script = [calls(reads), read("11.txt"), say("Ok.")];
    const { ask, outcomes } = await openStage(script, many);
    await ask("Go");
    expect(outcomes().at(-1)).toBe("success");
  });
});
