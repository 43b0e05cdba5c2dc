import { makeFolder } from "@byhand/core/testing";
import { bundle, openTerminal } from "@byhand/terminal/testing";
import { expect, test } from "vitest";
import { PAGES } from "./bench.ts";

test("in a terminal, each answer says how full the context is, and /compact makes room", async () => {
  const flags = ["--provider", "practice", "--no-memory", "--no-stream", "--context-size", "9000"];
  const main = await bundle(new URL("../src/main.ts", import.meta.url));
  const terminal = await openTerminal(main, [...flags, "-w", makeFolder(PAGES)]);
  await terminal.waitFor("There is also /compact.");
  for (const [typed, shown] of [
    ["Read 0.txt", "% full"],
    ["Read 1.txt", "% full"],
    ["/compact", "Conversation summarised"],
    ["Hello", "% full"],
  ]) {
    await terminal.waitFor("› ");
    terminal.type(`${typed}\r`);
    await terminal.waitFor(shown);
  }
  const [first, second, third] = [...terminal.output().matchAll(/(\d+)% full/g)].map(([, n]) => +n);
  expect(second).toBeGreaterThan(first);
  expect(third).toBeLessThan(second);
});
