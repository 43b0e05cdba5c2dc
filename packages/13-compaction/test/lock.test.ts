import { say, use } from "@byhand/practice";
import { describe, expect, test } from "vitest";
import { open, PROMPT, page, read, write } from "./bench.ts";

describe("the lock", () => {
  const files = { "0.txt": `${page(0)}The end.\n` };
  const edit = (path: string) => use("edit_file", { path, old_text: "The end", new_text: "Fin" });

  test.for([["mask"], ["summary"]] as const)(
    "a read that went in a %s must be made again before an edit",
    async (remedies) => {
      const script = [read(0), say("Read."), edit("0.txt"), read(0), edit("0.txt")];
      const run = await open(script, { files, remedies });
      await run.ask(PROMPT);
      await run.compactNow();
      await run.ask("Edit it.");
      expect(run.outcomes()).toEqual(["success", "CONFLICT", "success", "success"]);
    },
  );

  test("the agent may overwrite what it wrote only while it can see that", async () => {
    const script = [write(1), write(1), say("Written."), write(1)];
    const run = await open(script, { remedies: ["mask"] });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Again.");
    expect(run.outcomes()).toEqual(["success", "success", "CONFLICT"]);
  });

  test("a short read, which masking leaves whole, still counts", async () => {
    const script = [read(0), read(1), say("Read."), edit("1.txt")];
    const run = await open(script, {
      files: { ...files, "1.txt": "The end.\n" },
      remedies: ["mask"],
    });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("Edit it.");
    expect(run.of("compacted")).toHaveLength(1);
    expect(run.outcomes().at(-1)).toBe("success");
  });

  test("a masked argument that the model copies is not written", async () => {
    const content = "page 0\n[Shortened to save room. Read it again if you need the rest.]";
    const run = await open([use("write_file", { path: "copy.txt", content })]);
    await run.ask(PROMPT);
    expect(run.outcomes()).toEqual(["INVALID_PARAM"]);
  });
});
