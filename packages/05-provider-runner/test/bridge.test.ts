import { scripted } from "@byhand/providers/testing";
import { expect, test } from "vitest";
import { callOf, createBridge } from "../examples/runners/bridge.ts";

const list = callOf("1", "list_files", "{}");

test.each([
  ["answers with a reply that has no calls", [], "stop", false, "answered", "Hi."],
  ["stops for the reason of a reply that was cut", [], "length", false, "length", "Hi."],
  ["wants another call if it left one unrun", [list], "stop", false, "another_call", "Hi."],
  ["keeps any other reason for a call left unrun", [list], "length", false, "length", "Hi."],
  ["has hit its cap if its last calls have results", [list], "stop", true, "max_steps", ""],
])("a helper %s", async (_name, tool_calls, finish_reason, isRun, reason, answer) => {
  const bridge = createBridge(await scripted([]));
  bridge.onReply({ message: { role: "assistant", content: "Hi.", tool_calls }, finish_reason });
  if (isRun) await bridge.run(list);
  expect(bridge.outcome()).toEqual({ reason, answer });
});
