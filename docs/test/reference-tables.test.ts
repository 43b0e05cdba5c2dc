import { readFileSync } from "node:fs";
import path from "node:path";
import { COMMANDS } from "@byhand/cli/commands";
import { addStageFlags } from "@byhand/terminal";
import { Command } from "commander";
import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { markdownTable } from "../src/directives/markdown-table.ts";
import { DOCS } from "../src/folders.ts";
import { render, textOf } from "./support.ts";

const PAGE = "reference/command-line.md";
const html = render(readFileSync(path.join(DOCS, PAGE), "utf8"), PAGE);

/** The cells of each row that search can lead to, by its anchor. */
function rowsOf(html: string) {
  const rows = [...html.matchAll(/<tr id="(.*?)">(.*?)<\/tr>/gs)];
  return new Map(rows.map(([, id, row = ""]) => [id, row.trim().split("\n").map(textOf)]));
}
const rows = rowsOf(html);

test("every command has a row, and so has every flag that a command or a stage takes", async () => {
  const programs = listChapters().map(({ number }) => addStageFlags(new Command(), Number(number)));
  for (const [name, { load }] of COMMANDS) {
    const command = new Command(name);
    (await load()).define(command);
    programs.push(command);
  }
  const flags = programs.flatMap(({ options }) => options.flatMap(({ long }) => long ?? []));
  const named = [...rows.values()].flatMap(([first = ""]) => first.split(/,? /));
  expect([...COMMANDS.keys(), ...flags].filter((name) => !named.includes(name))).toEqual([]);
});

test("a stage's flag has its help text, and links to the chapter that brings it", () => {
  expect(rows.get("stage-flags-w-workspace-dir")).toEqual([
    "-w, --workspace DIR",
    "01",
    "The folder to work in",
  ]);
  expect(rows.get("stage-flags-wire-format")).toEqual([
    "--wire FORMAT",
    "05",
    expect.stringContaining("responses"),
  ]);
  expect(html).toContain('<a href="/chapters/05-provider-runner.html">05</a>');
});

test("commands that share a flag share its row, and no stage's flag is repeated there", () => {
  const own = [...rowsOf(render("## Flags\n\n@flags commands", PAGE)).values()];
  const ownersOf = (flag: string) =>
    own.filter(([name]) => name === flag).map(([, owners]) => owners);
  expect(ownersOf("--from FILE")).toEqual(["ask, chat, tool"]);
  expect(ownersOf("--new")).toEqual(["check", "hint"]);
  expect(ownersOf("--provider NAME")).toEqual([]);
});

test("an event has its meaning and its fields, with the optional ones marked", () => {
  expect(rows.get("events-error")).toEqual(["error", "The run has failed.", "message, kind?"]);
  expect(rows.get("events-subagent")?.[2]).toBe("parent, event");
  expect(rows.get("why-a-run-ends-empty")).toEqual(["empty", "The reply was empty."]);
});

test("a field says what it contains", () => {
  expect(rows.get("events-usage")?.[1]).toBe("reply, done");
  expect(rows.get("events-status")?.[2]).toContain("one of success, partial, error.");
  expect(rows.get("events-left")?.[2]).toContain("each item has path, why, copy?.");
});

test("a bar in a cell does not end the cell", () => {
  const table = markdownTable(["Flag", "Meaning"], [["`a|b`", "One | other"]]);
  expect([...rowsOf(render(`## T\n\n${table}`, PAGE)).values()]).toEqual([["a|b", "One | other"]]);
});
