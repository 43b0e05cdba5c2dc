import { parseJson } from "@byhand/core";
import { isObject } from "../json.ts";

const CALL_MARKER =
  /^[ \t]*(<tool_call>|<function=|<function_calls>|\[TOOL_CALLS\]|<\|python_tag\|>|<｜DSML｜|\|\|(call:|[\w-]+\())/m;
// Matches only snake_case names: tools have those, and functions in example code seldom do.
const CALL_AS_CODE = /^[a-z]+_\w+\((\{.*\})\)$/s;
const CALL_KEYS = new Set(["name", "arguments", "parameters", "id", "type"]);

/** Whether the model wrote a tool call out as text, which the server failed to see as one. */
export function isCallAsText(text: string): boolean {
  // An answer may well quote such a marker, but then it does so in a code block.
  const prose = text.replace(/```[\s\S]*?```/g, "");
  if (CALL_MARKER.test(prose)) return true;
  const whole = text.replace(/^```(json)?|```$/g, "");
  const objects = prose.match(/^\{\n(?:[ \t].*\n)+\}$/gm) ?? [];
  return [whole, ...objects, ...prose.split("\n")].some((part) => isOnlyACall(part.trim()));
}

/** Either `read_file({"path": "a"})` or `{"name": "read_file", "arguments": {"path": "a"}}`. */
function isOnlyACall(text: string): boolean {
  const params = CALL_AS_CODE.exec(text)?.[1];
  if (params) return isObject(parseJson(params));

  const value = /^[[{]/.test(text) ? parseJson(text) : undefined;
  const call: unknown = Array.isArray(value) ? value[0] : value;
  return (
    isObject(call) &&
    typeof call.name === "string" &&
    isObject(call.arguments ?? call.parameters) &&
    Object.keys(call).every((key) => CALL_KEYS.has(key))
  );
}
