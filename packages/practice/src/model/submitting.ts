// With submit_answer on offer, the other rules do the work as usual. In place of their prose, this
// fills that tool's schema from the results, by matching the words of each field and of the prompt.
import { z } from "zod";
import { type Conversation, callsIn, type Message } from "../conversation.ts";
import { type Step, say, use } from "../steps.ts";
import { parseFile } from "./results.ts";
import { toolFor } from "./usual-tools.ts";
import { keyWordsIn, pathsIn, stemsOf } from "./words.ts";

const SUBMIT = "submit_answer";
const MATCH = /^(.+?):(\d+): ?(.*)/;
const NUMBER = /(?<![\w.])-?\d+(?:\.\d+)?/g;
const MAX_ITEMS = 20;
const MAX_DEPTH = 6;

const CANNOT_FILL =
  "I cannot fill that schema: I am the practice model, not a language model. I only copy numbers, choices and lines that a tool has shown me.";

/** The keywords that it follows. The agent's own check will tell if it has broken another. */
const Keywords = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  description: z.string().optional(),
  enum: z.array(z.unknown()).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  required: z.array(z.string()).optional(),
  items: z.unknown().optional(),
  anyOf: z.array(z.unknown()).optional(),
  oneOf: z.array(z.unknown()).optional(),
  $ref: z.string().optional(),
});

/** A line that a tool has shown. */
interface Line {
  text: string;
  file?: string;
  number: number;
}

interface Field {
  name: string;
  /** With the best match for the prompt first. */
  lines: Line[];
  root: unknown;
  depth: number;
}

export function submitting(conversation: Conversation, work: (job: Conversation) => Step): Step {
  const tool = conversation.tools.find(({ name }) => name === SUBMIT);
  if (!tool) return work(conversation);

  const messages = conversation.messages.filter((...each) => !isReminder(...each));
  const start = messages.findLastIndex(({ role }) => role === "user");
  const prompt = messages[start]?.text ?? "";
  const since = messages.slice(start + 1);
  if (prompt.includes(SUBMIT)) return work({ ...conversation, messages });
  if (callsIn(since).some(({ name }) => name === SUBMIT)) return say(CANNOT_FILL);

  const tools = conversation.tools.filter((each) => each !== tool);
  const step = work({ ...conversation, messages, tools });
  if ("calls" in step && step.calls.length > 0) return step;

  const lines = bestFirst(linesIn(since), prompt);
  const value = fill(tool.parameters, { name: "", lines, root: tool.parameters, depth: 0 });
  return value && lines.length > 0 ? use(SUBMIT, value) : say(CANNOT_FILL);
}

/** Being told again to call the tool is no new job. Being given its arguments is. */
function isReminder(message: Message, index: number, all: Message[]): boolean {
  const before = all[index - 1];
  const followsProse = before?.role === "assistant" && before.calls.length === 0;
  return followsProse && message.text.includes(SUBMIT) && !message.text.includes("{");
}

function linesIn(messages: Message[]): Line[] {
  return callsIn(messages).flatMap(({ id, name, args }) => {
    const result = messages.find((each) => each.role === "tool" && each.callId === id);
    const isSearch = toolFor("search_files", [{ name, description: "", parameters: {} }]);
    const [file] = pathsIn(Object.values(args).join(" "));
    return parseFile(result?.text ?? "").lines.flatMap((text, index): Line | Line[] => {
      if (!isSearch) return text.trim() ? { text, file, number: index + 1 } : [];
      const [, path, number, rest = ""] = MATCH.exec(text) ?? [];
      return path ? { text: rest, file: path, number: Number(number) } : [];
    });
  });
}

function bestFirst(lines: Line[], about: string): Line[] {
  const wanted = keyWordsIn(about).flatMap(stemsOf);
  const score = ({ text }: Line): number =>
    new Set(stemsOf(text).filter((word) => wanted.includes(word))).size;
  return lines.toSorted((a, b) => score(b) - score(a));
}

/** A value for this schema, or undefined if the lines have none. */
function fill(given: unknown, field: Field): unknown {
  const schema = Keywords.safeParse(given).data;
  if (!schema || field.depth > MAX_DEPTH) return undefined;
  const inner = (part: unknown, more?: Partial<Field>): unknown =>
    fill(part, { ...field, depth: field.depth + 1, ...more });
  const first = (values: unknown[]): unknown => values.find((value) => value !== undefined);
  const { type, properties, required = [], $ref } = schema;
  const choices = schema.anyOf ?? schema.oneOf;

  if ($ref) return inner(follow($ref, field.root));
  if (choices) return first(choices.map((choice) => inner(choice)));
  if (Array.isArray(type)) return first(type.map((one) => inner({ ...schema, type: one })));
  if (properties) {
    const entries = Object.entries(properties).map(([name, part]) => [name, inner(part, { name })]);
    const value = Object.fromEntries(entries);
    return required.every((name) => value[name] !== undefined) ? value : undefined;
  }
  if (type === "array") {
    const items = field.lines.map((line) => inner(schema.items ?? {}, { lines: [line] }));
    return [...new Set(items)].filter((item) => item !== undefined).slice(0, MAX_ITEMS);
  }
  const lines = bestFirst(
    field.lines,
    `${stemsOf(field.name).join(" ")} ${schema.description ?? ""}`,
  );
  return first(lines.map((line) => valueIn(line, schema, stemsOf(field.name))));
}

function follow(ref: string, root: unknown): unknown {
  const names = ref.split("/").slice(1);
  return names.reduce((part, name) => Object(part)[name], root);
}

function valueIn(line: Line, schema: z.output<typeof Keywords>, name: string[]): unknown {
  const { type = "string", enum: choices } = schema;
  const words = stemsOf(line.text);
  const isSaid = (text: unknown): boolean => stemsOf(String(text)).every((w) => words.includes(w));
  if (choices) return choices.find(isSaid);
  if (type === "null") return null;
  if (type === "boolean") return isSaid(name.join(" "));
  if (type === "string")
    return name.includes("file") || name.includes("path") ? line.file : line.text;
  if (type !== "number" && type !== "integer") return undefined;
  if (name.includes("line")) return line.number;
  // Of several numbers, it takes the one just before the field's name, as in "15 grams".
  const numbers = [...line.text.matchAll(NUMBER)];
  const named = numbers.find(({ 0: digits, index }) =>
    name.includes(stemsOf(line.text.slice(index + digits.length))[0] ?? ""),
  );
  const digits = (named ?? numbers[0])?.[0];
  return digits === undefined ? undefined : Number(digits);
}
