import { stripVTControlCharacters } from "node:util";
import { makeFolder } from "@byhand/core/testing";
import { createSimulator, respond, say } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import { bundle, openTerminal, runInProcess } from "@byhand/terminal/testing";
import { expect, onTestFinished, test } from "vitest";

const MAIN = new URL("../src/main.ts", import.meta.url);
const broken = (by) => say("Mistaken words go on", { stream: { breakOff: { after: 4, by } } });

async function flagsFor(script) {
  const server = await serve(createSimulator(script).fetch);
  onTestFinished(() => server.close());
  return ["--base-url", server.url, "--model", "scripted", "-w", makeFolder({})];
}

test("a pipe gets the final answer alone, once", async () => {
  const flags = await flagsFor([broken("end"), say("The whole answer.", { reasoning: "Hm." })]);
  const { code, stdout } = await runInProcess(MAIN, [...flags, "Go"]);
  expect({ code, stdout }).toEqual({ code: 0, stdout: "The whole answer.\n" });
});

test("a terminal gets text as it arrives, the answer once, and what broke off withdrawn", async () => {
  const refused = respond(400, { error: { message: "No more." } });
  const script = [broken("stall"), broken("end"), say("The whole answer."), broken("end"), refused];
  const terminal = await openTerminal(await bundle(MAIN), await flagsFor(script));
  await terminal.waitFor("›");
  terminal.type("One\r");
  await terminal.waitFor("Mistaken words");
  terminal.type("\x03");
  await terminal.waitFor("you interrupted it");
  for (const [prompt, ending] of [
    ["Two\r", "1 request"],
    ["Three\r", "No more."],
  ]) {
    await terminal.waitFor("›");
    terminal.type(prompt);
    await terminal.waitFor(ending);
  }

  const shown = stripVTControlCharacters(terminal.output());
  expect(shown.match(/Mistaken words(\^C)?\r\n↑ Withdrawn/g)).toHaveLength(3);
  expect(shown.match(/The whole answer\./g)).toHaveLength(1);
});
