// Servers share no error codes, so a failure's kind is read from its status and its words.
import { type Fields, isObject } from "../json.ts";
import { endingOf } from "../reply/ending.ts";
import { complaintsIn } from "./server-words.ts";

export const FAILURE_KINDS = [
  "connection",
  "timeout",
  "wrong_url",
  "key",
  "billing",
  "unknown_model",
  "rate_limit",
  "server",
  "rejected",
  "bad_reply",
] as const;

export type FailureKind = (typeof FAILURE_KINDS)[number];

/** What a reply says before its body. */
export type Head = Pick<Response, "status" | "headers">;

const BAD_KEY = /api[ _-]?key.{0,20}(invalid|not valid|expired)|(invalid|valid) api[ _-]?key/i;
// Not "quota" or "billing" alone: ordinary rate limits mention both.
const NO_CREDIT =
  /insufficient[_ ](\w+ )?(quota|balance|credit|funds)|credit[_ ]balance|(out of|no) credits|\b(credits?|balance|funds)\b.{0,20}(depleted|exhausted|used up|run out|too low|insufficient)|billing_(error|not_active)/i;
export const SPENDING_LIMIT =
  /(spend(ing)?|billing|credit)[_ ](hard[_ ])?(limit|cap)|API usage (limit|threshold)|\bkey limit exceeded|budget.{0,12}exceeded|exceeded.{0,20}budget/i;
const PER_MINUTE = /per[ _-](sec|min)/i;
export const MODERATION =
  /moderation|flagged|guardrail|(content|usage|safety)[_ ](management )?(policy|filter)/i;
export const NO_WORKSPACE = /anthropic-workspace-id|\bworkspace\b.{0,60}not found/i;
const TOKEN_RATE = /tokens per (min|hour|day)/i;
const NO_SUCH_MODEL =
  /model_not_found|\bmodels?\b.{0,120}(not found|not exist)|(unknown|invalid|no such|valid) model|^model: /i;
export const NO_TOOLS = /support.{0,20}tool|tools?\b.{0,40}(not supported|--jinja)|tool.choice/i;
export const TOO_MANY_TOOLS =
  /\b(tools|functions)'? ?: (array too long|maximum number)|(too many|(at most|maximum( number)? of|more than)( \d+)?|maximum) (tools|function)/i;
const STATUS_BY_NAME: [RegExp, number][] = [
  [/rate_limit/, 429],
  [/authentication|permission|api_key/, 401],
  [/billing/, 402],
  [/invalid|context|too_large|not_found|policy|filter/, 400],
];

// The ways in which servers say that the context window is full.
const TOO_LONG = [
  // It names the limit: "maximum context length", "maximum prompt length", "model token limit".
  /context[ _-]?(length|window|size|limit|overflow)/i,
  /max(imum)?[ _](prompt|input|model|sequence)[ _](len|tokens)|model token limit/i,
  // It calls the input too long: "prompt is too long", "request_too_large", "too many tokens".
  /\b(prompt|input|messages?|conversation|request|payload|content)( (is|was|are|body|entity))*[ _]too[ _](long|large)/i,
  /too many (\w+ )?tokens|(content|output|text)': string too long/i,
  // It compares a count with a limit: "input token count (9) exceeds", "prompt exceeds max length".
  /\b(prompt|inputs?|messages?|total)\b.{0,30}\b(tokens?|length)\b.{0,40}(exceed|(must|should) be (<|\[|less))/i,
  /\b(prompt|inputs?|messages?|conversation)\b.{0,20}(exceed|longer than|less than).{0,40}\b(tokens?|length)\b/i,
  // It asks for less.
  /reduce the length of (the|your) (prompt|input|messages)/i,
  // Ollama drops the oldest messages to make room. Some chat templates then miss the prompt.
  /no user query found in messages/i,
];

// A limit on tokens a minute can be worded alike, but it needs a wait, not a shorter history.
const ABOUT_TIME =
  /(\bper[ _-]|\/)(sec(ond)?|min(ute)?|hour|day)\b|\bTP[MD]\b|rate[ _-]?limit|please wait/i;

/** The HTTP status that an error sent under HTTP 200 stands for, going by its code or type. */
export function statusMeant(json: unknown): number | undefined {
  const error = isObject(json) && isObject(json.error) ? json.error : json;
  if (!isObject(error)) return undefined;
  const status = Number(error.code);
  if (status >= 400 && status < 600) return status;
  const names = `${error.code} ${error.type}`;
  return STATUS_BY_NAME.find(([pattern]) => pattern.test(names))?.[1];
}

export function kindOf({ status, headers }: Head, words: string, body: string): FailureKind {
  const isJson = headers.get("content-type")?.includes("json");
  if (status === 402 || isAboutMoney(words) || body.includes('"insufficient_quota"'))
    return "billing";
  if (status === 403 && MODERATION.test(words) && !/\b(key|account)\b/i.test(words))
    return "rejected";
  if (status === 404 && NO_WORKSPACE.test(words)) return "rejected";
  if (status === 401 || status === 403 || (status === 400 && BAD_KEY.test(words))) return "key";
  // Groq reports its limit on tokens a minute as a 413.
  if (status === 429 || (status === 413 && TOKEN_RATE.test(words))) return "rate_limit";
  // llama.cpp refuses tools with a 500, and OpenRouter with a 404.
  if (status >= 400 && NO_TOOLS.test(words)) return "rejected";
  if (status === 408 || status >= 500) return "server";
  if (status < 300) return isJson ? "bad_reply" : "wrong_url";
  if (NO_SUCH_MODEL.test(words) || body.includes("model_not_found")) return "unknown_model";
  return status < 400 || status === 404 || status === 405 ? "wrong_url" : "rejected";
}

/** Whether a reply, or an event of a stream, reports a failure, in whatever field. */
export function isFailure(json: Fields): boolean {
  if (json.error || json.type === "error" || json.object === "error") return true;
  const complaints = complaintsIn(json);
  const [choice] = Array.isArray(json.choices) ? json.choices : [];
  const hasFailed = isObject(choice) && endingOf(choice.finish_reason) === "failed";
  return hasFailed ? complaints.length > 0 : complaints.some((words) => isOverflow(words));
}

function isAboutMoney(words: string): boolean {
  return (NO_CREDIT.test(words) || SPENDING_LIMIT.test(words)) && !PER_MINUTE.test(words);
}

/** Whether a server's words say that the request is more than the model can take in. */
export function isOverflow(words: string, kind?: FailureKind): boolean {
  if (kind === "rate_limit" || kind === "billing" || ABOUT_TIME.test(words)) return false;
  return TOO_LONG.some((pattern) => pattern.test(words));
}
