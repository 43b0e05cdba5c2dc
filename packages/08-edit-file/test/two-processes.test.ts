import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { makeFolder } from "@byhand/core/testing";
import { bundle } from "@byhand/terminal/testing";
import { expect, test } from "vitest";

test("two processes that keep editing one file lose no edit that they reported", async () => {
  const root = makeFolder({ "list.txt": "end\n" });
  const editor = fileURLToPath(await bundle(new URL("editor.ts", import.meta.url)));
  const children = ["a", "b"].map((name) => spawn(process.execPath, [editor, root, name]));
  await Promise.all(children.map((child) => once(child.stderr, "data")));
  for (const child of children) child.stdin.end();
  const reported = (await Promise.all(children.map((child) => text(child.stdout)))).join("");

  const lines = (all: string) => all.split("\n").filter(Boolean).sort();
  expect(lines(fs.readFileSync(`${root}/list.txt`, "utf8"))).toEqual(lines(`${reported}end`));
  expect(lines(reported)).toHaveLength(60);
  expect(fs.readdirSync(root)).toEqual(["list.txt"]);
});
