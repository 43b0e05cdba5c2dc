import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { readCall } from "../model.ts";

const FILES = { "a.txt": "Apples", "b.txt": "Bananas", "c.txt": "Corn", "d.txt": "Dates" };

export const task: Task = {
  title: "Limit a tool's calls",
  statement: `
The step cap limits requests, but one reply can have any number of calls, and some tools cost money or send mail.

- With \`--max-calls TOOL=N\`, such as \`read_file=2\`, that tool may succeed N times in the whole run. N may be 0.
- A further call is not run. Its result gives the tool's name and N, and the run goes on.
- A call that fails does not count, so that the model can correct it. Other tools have no limit.`,
  hints: [
    "The loop need not change. Write a function that takes a tool, and returns one with another `run`.",
    "Keep the count in a variable outside that `run`, so that it lasts from one call to the next.",
    "Throw if the count has reached the limit. Your code already makes an error into a result.",
    "Add to the count only after `await tool.run(args)`. If that throws, the line is never reached.",
  ],
  checks: [
    {
      id: "3.new-limit",
      behaviour: "A call over the limit is refused, in the same reply or a later one",
      mistake:
        "Keep one count for the whole run, and look at it before each call. A refused call still needs a result, with the tool's name and its limit.",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = lab.start(["--max-calls", "read_file=2"]);
        const [, second = "", third] = await agent.calls(["a.txt", "b.txt", "c.txt"].map(readCall));
        expectIn(second, "Bananas", "the second result");
        const [fourth] = await agent.calls([readCall("d.txt")]);
        for (const text of ["Corn", "Dates"]) agent.expectNeverSent(text, "a third file's text");
        for (const result of [third, fourth]) {
          const isClear = result?.includes("read_file") && result.includes("2");
          expect(isClear, "a result with read_file and 2 in it", quote(result));
        }
        await agent.finish();
      },
    },
    {
      id: "3.new-failed",
      behaviour: "A call that fails does not count",
      mistake: "Add to the count after the tool has succeeded, and not before it runs.",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = lab.start(["--max-calls", "read_file=1"]);
        await agent.call("read_file", { path: "missing.txt" });
        expectIn(await agent.call("read_file", { path: "a.txt" }), "Apples");
      },
    },
    {
      id: "3.new-others",
      behaviour: "A limit of 0 stops that tool, and no other",
      mistake: "Limit only the tool that the flag names. Mind that 0 is falsy, and still a limit.",
      async run(lab): Promise<void> {
        lab.write(FILES);
        const agent = lab.start(["--max-calls", "read_file=0"]);
        await agent.calls([readCall("a.txt")]);
        agent.expectNeverSent("Apples", "the file's text");
        expectIn(await agent.call("list_files"), "d.txt");
      },
    },
  ],
};
