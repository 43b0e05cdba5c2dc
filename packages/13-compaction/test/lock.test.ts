import { writeFileSync } from "node:fs";
import { call, calls, say, use } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { open, PROMPT, page, read } from "./bench.ts";

describe("the lock", () => {
  const files = { "0.txt": `${page(0)}The end.\n` };
  const edit = (path: string) => use("edit_file", { path, old_text: "The end", new_text: "Fin" });

  test.for([["mask"], ["summary"]] as const)(
    "a read that went in a %s must be made again before an edit",
    async (methods) => {
      const script = [read(0), say("Read."), edit("0.txt"), read(0), edit("0.txt")];
      const run = await open(script, { files, methods });
      await run.ask(PROMPT);
      await run.compactNow();
      await run.ask("Edit it.");
      expect(run.outcomes()).toEqual(["success", "CONFLICT", "success", "success"]);
    },
  );

  test("the agent may overwrite what it wrote only while it can see that", async () => {
    const write = (n: number) => use("write_file", { path: "new.txt", content: page(n) });
    const script = [write(1), write(2), say("Written."), write(3)];
    const run = await open(script, { methods: ["mask"] });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Again.");
    expect(run.outcomes()).toEqual(["success", "success", "CONFLICT"]);
  });

  test.for([
    ["in view", "Fin", "success"],
    ["masked", page(1), "CONFLICT"],
  ])("an overwrite needs the agent's own edits too: %s", async ([, new_text, outcome]) => {
    const script = [
      read(0),
      read(1),
      use("edit_file", { path: "1.txt", old_text: "The end", new_text }),
      say("Edited."),
      use("edit_file", { path: "1.txt", old_text: "Start", new_text: "Go" }),
      use("write_file", { path: "1.txt", content: "New.\n" }),
    ];
    const run = await open(script, {
      files: { ...files, "1.txt": "Start.\nThe end.\n" },
      methods: ["mask"],
    });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Write it again.");
    expect(run.outcomes().slice(-2)).toEqual(["success", outcome]);
  });

  test("a new call with the id of a read that has gone does not bring that read back", async () => {
    const readAsSame = (path: string) => calls([call("read_file", { path }, { id: "same" })]);
    const script = [readAsSame("0.txt"), say("Read."), readAsSame("1.txt"), edit("0.txt")];
    const run = await open(script, { files: { ...files, "1.txt": "Hi.\n" }, methods: ["summary"] });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Edit it.");
    expect(run.of("tool_call").map(({ id }) => id)).toEqual(["same", "same", expect.any(String)]);
    expect(run.outcomes()).toEqual(["success", "success", "CONFLICT"]);
  });

  test("a read of another file with the same text does not bring one back", async () => {
    const overwrite = use("write_file", { path: "0.txt", content: "New.\n" });
    const script = [read(0), say("Read."), read(1), edit("0.txt"), overwrite];
    const run = await open(script, { files: { ...files, "1.txt": files["0.txt"] } });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Edit it.");
    expect(run.outcomes()).toEqual(["success", "success", "CONFLICT", "CONFLICT"]);
  });

  test("a read from before someone changed the file does not stand in for a masked one", async () => {
    const script = [read(0), say("Read."), read(0), say("Read."), edit("0.txt")];
    const run = await open(script, { files: { "0.txt": "Short.\n" }, methods: ["mask"] });
    await run.ask(PROMPT);
    writeFileSync(`${run.workspace.root}/0.txt`, files["0.txt"]);
    await run.ask("Again.");
    await run.compactNow();
    await run.ask("Edit it.");
    expect(run.outcomes()).toEqual(["success", "success", "CONFLICT"]);
  });

  test("a short read, which masking leaves whole, still counts", async () => {
    const script = [read(0), read(1), say("Read."), edit("1.txt")];
    const run = await open(script, {
      files: { ...files, "1.txt": "The end.\n" },
      methods: ["mask"],
    });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Edit it.");
    expect(run.of("compacted")).toHaveLength(1);
    expect(run.outcomes().at(-1)).toBe("success");
  });
});
