import { failure } from "@byhand/02-read-file/result.ts";
import { ToolError, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { describe, expect, test, vi } from "vitest";
import { limitCalls } from "../new-task/call-limits.ts";

/** A tool that ends in whatever way its input names. */
const search = () => ({
  name: "search",
  description: "A test.",
  parameters: { type: "object" },
  run: vi.fn(async ({ ending }) => {
    if (ending === "throw") throw new ToolError("NOT_FOUND", "Nothing there.");
    return { status: ending, text: "Found." };
  }),
});

// Not through runCall, which is the exercise's other task.
async function outcomes(tool, ...endings) {
  const workspace = new Workspace(makeFolder());
  const results = [];
  for (const ending of endings) results.push(await tool.run({ ending }, workspace).catch(failure));
  return results.map((result) => result.code ?? result.status);
}

describe("limitCalls", () => {
  test("tells the model the same about the tool", () => {
    const { name, description, parameters } = search();
    expect(limitCalls(search(), 1)).toMatchObject({ name, description, parameters });
  });

  test("gives the tool's own result while it is within its limit", async () => {
    const tool = search();
    const workspace = new Workspace(makeFolder());
    const result = await limitCalls(tool, 1).run({ ending: "success" }, workspace);
    expect(result).toEqual({ status: "success", text: "Found." });
    expect(tool.run).toHaveBeenCalledWith({ ending: "success" }, workspace);
  });

  test("runs a tool as often as its limit allows, and no more", async () => {
    const tool = search();
    const ended = await outcomes(limitCalls(tool, 2), "success", "success", "success");
    expect(ended).toEqual(["success", "success", "NOT_RUN"]);
    expect(tool.run).toHaveBeenCalledTimes(2);
  });

  test("refuses with an error that names the tool and its limit", async () => {
    const limited = limitCalls(search(), 3);
    await outcomes(limited, "success", "success", "success");
    const { text } = await limited.run({ ending: "success" }).catch(failure);
    expect(text).toContain("search");
    expect(text).toContain("3");
  });

  test("takes a limit of 0 as never", async () => {
    expect(await outcomes(limitCalls(search(), 0), "success")).toEqual(["NOT_RUN"]);
  });

  test("counts a partial result, but not an error, whether returned or thrown", async () => {
    const ended = await outcomes(limitCalls(search(), 1), "error", "throw", "partial", "success");
    expect(ended).toEqual(["error", "NOT_FOUND", "partial", "NOT_RUN"]);
  });

  test("gives each limited tool a count of its own, and leaves the original alone", async () => {
    const tool = search();
    const [first, second] = [limitCalls(tool, 1), limitCalls(tool, 1)];
    await outcomes(first, "success");
    expect(await outcomes(second, "success")).toEqual(["success"]);
    expect(await outcomes(tool, "success")).toEqual(["success"]);
  });
});
