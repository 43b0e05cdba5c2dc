import {
  byteLength,
  cutText,
  type ErrorCode,
  hideSecrets,
  hideSecretsIn,
  isPlainData,
  messageOf,
  ToolError,
  type ToolResult,
} from "@byhand/core";
import { toOutput } from "./output.ts";
import type { ToolOutput } from "./tool.ts";

const ROOM_FOR_CAUSE = 500;

/** A call's result, with facts for your program. Frozen, so that no listener can change it. */
export interface Envelope extends ToolResult {
  readonly data?: ToolOutput["data"];
  readonly path?: string;
  /** The arguments, once they have passed the tool's schema. */
  readonly input?: Readonly<Record<string, unknown>>;
  readonly durationMs: number;
}

/** The model sees only `text`, so whatever makes a result partial is said there too. */
export function resultOf(returned: unknown, maxBytes: number): Omit<Envelope, "durationMs"> {
  // Hidden before the cut, since half a secret would no longer be known for one.
  const output = hideSecretsIn(toOutput(returned));
  const { data, path, note } = output;
  const text = cutText(output.text, maxBytes);
  const gaps = [...(output.gaps ?? [])];
  if (text !== output.text) gaps.push(`Only the first ${maxBytes} bytes are shown. Ask for less.`);

  const lines = [text, ...gaps.map((gap) => `[Partial: ${gap}]`)];
  if (note) lines.push(`[${note}]`);
  return { status: gaps.length > 0 ? "partial" : "success", text: lines.join("\n"), data, path };
}

/** Turns any error into a tool result, so that the model can correct its call or explain. */
export function failure(error: unknown): ToolResult {
  const code: ErrorCode = error instanceof ToolError ? error.code : "EXECUTION_ERROR";
  return { status: "error", code, text: `Error (${code}): ${hideSecrets(messageOf(error))}` };
}

/** Cuts an error too. It gets extra room, as it may hold a cause and then a command's output. */
export function errorOf(error: unknown, maxBytes: number): ToolResult {
  const result = failure(error);
  const text = cutText(result.text, maxBytes + ROOM_FOR_CAUSE);
  return text === result.text ? result : { ...result, text: `${text}\n[The rest is left out.]` };
}

export function freeze<Value>(value: Value): Value {
  if (isPlainData(value) && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(freeze);
  }
  return value;
}

/** As many whole lines as fit in `maxBytes`, each as `show` writes it. */
export function linesThatFit<Item>(
  items: readonly Item[],
  maxBytes: number,
  show: (item: Item, index: number) => string,
): string[] {
  const lines: string[] = [];
  let room = maxBytes;
  for (const [index, item] of items.entries()) {
    const line = show(item, index);
    room -= byteLength(line);
    if (room < 0) break;
    lines.push(line);
    room -= "\n".length;
  }
  return lines;
}
