import { readFileSync } from "node:fs";
import path from "node:path";
import { PRESETS } from "@byhand/providers";
import { expect, test } from "vitest";
import { keepColumns } from "../src/directives/columns.ts";
import { transcript } from "../src/directives/transcript.ts";
import { COURSE } from "../src/folders.ts";
import { render, textOf } from "./support.ts";

test("a listing shows a file under its path", () => {
  const file = "packages/core/src/text/text.ts";
  const source = readFileSync(path.join(COURSE, file), "utf8").trimEnd();
  expect(textOf(render("@listing core src/text/text.ts")).trimEnd()).toBe(file + source);
});

test("either kind of quote picks a statement", () => {
  const html = render(`@listing 03 src/agent.ts 'reason: "max_steps"'`);
  expect(textOf(html)).toMatch(/agent\.tsreturn \{ reason: "max_steps".*;\n$/);
  expect(render('@listing 03 src/agent.ts "max_steps"')).toBe(html);
});

test("a directive needs no blank line before it, and is left alone in code", () => {
  expect(render("Look:\n@presets")).toContain("<table");
  expect(render("```md\n@presets\n```\n\n`@presets`\n\n@byhand/core is small")).not.toContain(
    "<table",
  );
});

test("a diff marks the lines that a stage adds and removes", () => {
  const lines = render("@diff 03 src/stage.ts").split("\n");
  const marked = (kind: string) => textOf(lines.filter((line) => line.includes(kind)).join("\n"));
  expect(marked("diff add")).toContain("tools = [readFile, listFiles]");
  expect(marked("diff remove")).toContain("tool: readFile");
  expect(marked("diff remove")).not.toContain("listFiles");
});

test("a diff cannot be copied as if it were the file, and says that its imports are rewritten", () => {
  const html = render("@diff 05 src/agent.ts");
  expect(html).not.toContain('class="copy"');
  expect(textOf(html)).toContain("\n⋯\n");
  expect(textOf(html)).toContain("written as relative ones");
});

test("output that is set in columns becomes cells, and keeps every character", () => {
  const output = "Prose.\npath    <b>\na long  name  1\n\n| a | b |";
  const html = keepColumns(output);
  expect(textOf(html)).toBe(`${output}\n`);
  expect(html).toContain("<span><span>a long  </span><span>name  1\n</span></span>");
  expect(html).toContain('<span class="ruled">| a | b |\n</span>');
});

test("each row of a reference table has an anchor of its own, and its search entry is text", () => {
  const markdown = "## Flags\n\n| Flag | Does |\n| - | - |\n| `-a` | `<b>` |\n| `--a` | Two |";
  const html = render(markdown, "reference/page.md");
  expect(html.match(/<tr id=".*?"/g)).toEqual(['<tr id="flags-a"', '<tr id="flags-a-2"']);
  expect(html).toContain('<h3>-a<a href="#flags-a"></a></h3><p>Does: &lt;b&gt;</p>');
  expect(render(markdown, "chapters/01-a.md")).not.toContain("<tr id");
});

test("a transcript has the command, the steps in colour, the label and no traffic", () => {
  const html = render("@transcript home");
  expect(html).toContain("practice model: not a language model");
  expect(html).toContain('<span class="bold">search_files</span>');
  expect(textOf(html)).toContain('main.ts --provider practice "Which file mentions compost?"');
  expect(html).not.toContain("POST");
});

test("a program's transcript says where to run it, and is labelled only if a model answered", () => {
  const html = render("@transcript 03-program");
  expect(html).toContain("practice model: not a language model");
  expect(textOf(html)).toContain("cd work/sample\nnpx tsx ../../packages/03-agent-loop/examples/");
  expect(render("@transcript 02-path-check")).not.toContain("practice model");
});

test("a real model is named with its server, beside a link to its replay", () => {
  for (const line of ["@transcript cost-chat", "@wire cost-chat reply 1", "@tokens cost-chat"]) {
    expect(render(line)).toMatch(/real model: \S+ on node-llama-cpp/);
    expect(render(line)).toContain('playground.html?recording=cost-chat"');
  }
  expect(render("@transcript home")).not.toContain("playground");
});

test("what a model says stays text", () => {
  const answer = "</pre><script>alert(1)</script> {{ 1 + 1 }} &amp;";
  const usage = { inputTokens: 1, outputTokens: 1 };
  const html = transcript({
    version: 1,
    scene: { name: "x", stage: "01", prompt: "<b>$HOME", model: "practice" },
    model: "practice",
    exitCode: 0,
    events: [{ type: "done", reason: "answered", answer: `${answer}\u001b[31m`, steps: 1, usage }],
  });
  expect(html).toMatch(/^<figure[^>]* v-pre>/);
  expect(html).not.toMatch(/<script|<b>|class="red"/);
  expect(textOf(html)).toContain(answer);
  expect(textOf(html)).toContain("'<b>$HOME'");
});

test("a dotted path picks a part of a request", () => {
  const text = textOf(render("@wire home request 2 messages.3.role"));
  expect(text).toMatch(/Request 2.*not a language model"tool"\n$/);
});

test("the table of providers has every preset and its model", () => {
  const text = textOf(render("@presets"));
  for (const [name, { model = "" }] of PRESETS) expect(text).toContain(name + model);
});

test.for([
  ["@listings 03 src/agent.ts", "The directives are"],
  ["@listing 03", "Write it as"],
  ["@listing 03 src/agent.ts for (let step", "Write it as"],
  ['@listing 03 src/agent.ts "for (let', "A quote is not closed"],
  ["@listing 99 src/agent.ts", 'no package "99"'],
  ["@listing 03 src/absent.ts", "There is no file"],
  ['@listing 03 src/agent.ts "reply"', "more than one line"],
  ["@diff 01 src/agent.ts", "no stage before it"],
  ["@diff 07 src/agent.ts", "does not change src/agent.ts"],
  ["@transcript absent", "absent is not recorded"],
  ["@wire home answer 1", "a request or a reply"],
  ["@wire home request 9", "There is no request 9"],
  ["@wire home request 1 messages.length", 'no "length"'],
])("%s fails, naming the page and the cause", ([line = "", cause]) => {
  expect(() => render(line)).toThrow(`page.md: ${line}`);
  expect(() => render(line)).toThrow(cause);
});
