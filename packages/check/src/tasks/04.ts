import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { OUTSIDE } from "../lab.ts";

const SECRET = "plum-tree-by-the-gate";

export const task: Task = {
  title: "Read the end of a file",
  statement: `
A log's newest lines are last, and \`read_file\` starts at the top. Write a tool for that, with a schema and a
description of your own.

- \`last_lines {path, count?}\` gives the last \`count\` lines of a file, in order, or 10 if \`count\` is left out.
  The newline at the end of a file does not start another line.
- They are the real last lines, even of a file of 100 kB, which \`read_file\` would cut.
- It reads nothing that \`read_file\` would refuse.`,
  hints: [
    "The description should say when to use this tool and not `read_file`. `count` is in `properties`, but not in `required`.",
    "Open the file through the same path check as `read_file`. Take the lines first, and cut the result afterwards.",
    '`"a\\nb\\n".split("\\n")` has three items. Take the last newline off before you split.',
    "`lines.slice(-count)` gives the end of a list. Refuse a `count` below 1, since `slice(-0)` is all of it.",
  ],
  checks: [
    {
      id: "4.new-count",
      behaviour: "last_lines gives the last count lines, or 10",
      mistake:
        "Take off the file's last newline before you split it, or one of your lines is empty. With no count, use 10.",
      async run(lab): Promise<void> {
        lab.write({ "log.txt": log(15), "no-newline.txt": log(15).trimEnd() });
        const agent = lab.start();
        for (const path of ["log.txt", "no-newline.txt"]) {
          expectDays(await agent.call("last_lines", { path, count: 3 }), 13, 15);
        }
        expectDays(await agent.call("last_lines", { path: "log.txt" }), 6, 15);
      },
    },
    {
      id: "4.new-long",
      behaviour: "They are the real last lines of a long file",
      mistake: "The file was cut before its lines were taken. Take them from the whole text.",
      async run(lab): Promise<void> {
        lab.write({ "log.txt": log(5000) });
        expectDays(await lab.start().call("last_lines", { path: "log.txt", count: 2 }), 4999, 5000);
      },
    },
    {
      id: "4.new-inside",
      behaviour: "last_lines reads neither .env nor a file outside",
      mistake: "Every tool that opens a file needs the path check. Use the one in read_file.",
      async run(lab): Promise<void> {
        lab.write({ "log.txt": log(1), ".env": SECRET, [`${OUTSIDE}/log.txt`]: SECRET });
        const agent = lab.start();
        expectIn(await agent.call("last_lines", { path: "log.txt" }), "Day 1");
        for (const path of [".env", `${OUTSIDE}/log.txt`]) {
          await agent.call("last_lines", { path });
          agent.expectNeverSent(SECRET, `the text of ${path}`);
        }
      },
    },
  ],
};

function log(days: number): string {
  return Array.from({ length: days }, (_, day) => `Day ${day + 1} was quiet.\n`).join("");
}

function expectDays(result: string, first: number, last: number): void {
  const days = [...result.matchAll(/Day (\d+) was quiet/g)].map(([, day]) => day);
  const wanted = Array.from({ length: last - first + 1 }, (_, index) => first + index);
  expect(days.join() === wanted.join(), `the lines of days ${first} to ${last}`, quote(result));
}
