import { expect, test } from "vitest";
import { refusedIn } from "../src/index.ts";

function denied(name, why, code = "PERMISSION_DENIED") {
  const text = `Error (${code}): Not allowed, so nothing was done. ${why}`;
  return [
    { type: "tool_call", id: "1", name, arguments: "{}" },
    { type: "tool_result", id: "1", name, status: "error", code, text },
  ];
}

test("calls that nobody could be asked about are listed, a subagent's included", () => {
  const [call, result] = denied("outer", "Nobody is there to ask.");
  const inner = denied("inner", "It needs the user's permission, and nobody could be asked.");
  const wrapped = inner.map((event) => ({ type: "subagent", parent: "1", event }));
  expect(refusedIn([call, ...wrapped, result])).toEqual({
    refused: ["inner", "outer"].map((name) => ({ id: "1", name, arguments: "{}" })),
  });
});

test.each([
  denied("save", "The user said no: wait. Nobody is there to ask."),
  denied("save", "The user's settings do not allow save."),
  denied("save", "Nobody is there to ask.", "EXECUTION_ERROR"),
])("any other refusal leaves the field out: %#", (...events) => {
  expect(refusedIn(events)).toStrictEqual({});
});
