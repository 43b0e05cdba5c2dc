// Each failure, put as a cause and a cure.
import { messageOf, parseJson } from "@byhand/core";
import type { ZodType } from "zod";
import { hideKey } from "../key.ts";
import type { Target } from "../settings.ts";
import { isOllama } from "../wires/names.ts";
import {
  type FailureKind,
  type Head,
  isOverflow,
  kindOf,
  MODERATION,
  NO_TOOLS,
  NO_WORKSPACE,
  SPENDING_LIMIT,
  statusMeant,
  TOO_MANY_TOOLS,
} from "./kind.ts";
import { ModelError } from "./model-error.ts";
import { complaintsIn, serverCode, serverWords } from "./server-words.ts";

const CHECK_URL = "Check --base-url: it usually ends in /v1.";
// OpenSSL's names for a certificate that it does not accept. Not all of them hold "CERT".
const BAD_CERTIFICATE = /CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$|^PATH_LENGTH_|^HOSTNAME_MISMATCH$/;

function nameOf({ provider }: Target): string {
  if (provider === "local") return "The local model";
  return provider === "custom" ? "The server" : provider;
}

export function timedOut(target: Target): ModelError {
  return new ModelError(
    "timeout",
    `${nameOf(target)} gave no reply within ${target.timeout} s.`,
    "Allow more with --timeout SECONDS, or choose a smaller model.",
  );
}

export function fellSilent(target: Target): ModelError {
  const cause = `${nameOf(target)} began a reply, then sent nothing for ${target.timeout} s.`;
  return new ModelError("timeout", cause, "Try again, or allow more with --timeout SECONDS.");
}

/** For an error thrown while sending, which may hold the real one as its cause. */
export function unreachable(target: Target, error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  const why = codeOf(error);
  const { baseUrl } = target;

  if (why === "ECONNREFUSED") {
    const cure = target.whenDown ?? "Start the server, or check the port in --base-url.";
    return new ModelError("connection", `Nothing is listening at ${baseUrl}.`, cure);
  }
  if (certificateCure(why) || /SSL|TLS/.test(why)) {
    const cure = certificateCure(why) ?? "Check whether the server speaks http or https.";
    return new ModelError("wrong_url", `No secure connection to ${baseUrl} (${why}).`, cure);
  }
  const cause = `The connection to ${baseUrl} failed (${why}).`;
  // llama.cpp's http server gives no TLS error to an https client, so suggest that cause too.
  const mayBePlainHttp = target.provider === "custom" && baseUrl.startsWith("https:");
  const cure = mayBePlainHttp
    ? "Check the address, your network, and whether the server speaks http rather than https."
    : "Check the address and your network, then try again.";
  return new ModelError("connection", cause, cure);
}

export function brokeOff(target: Target, where: string): ModelError {
  const cause = `The stream from ${target.baseUrl} broke off ${where}.`;
  return new ModelError("connection", cause, "Try again, or use --no-stream.");
}

/** For a response that is an error, or that is not JSON whatever its status. */
export function fromResponse(target: Target, response: Head, sent: string): ModelError {
  return fromServer(target, response, sent, (kind) =>
    kind === "wrong_url"
      ? `${target.baseUrl} is not a model API (HTTP ${response.status})`
      : `${nameOf(target)} answered HTTP ${response.status}`,
  );
}

export function cannotSend(why: string): ModelError {
  const cure = "Check what your program put in it.";
  return new ModelError("rejected", `The request cannot be sent: ${why}.`, cure);
}

export function badReply(response: unknown): ModelError {
  const cause = `The server's reply holds no usable message: ${serverWords(response)}`;
  return new ModelError("bad_reply", cause, "Try again, or see all of it with --trace.");
}

/** What a server sent, if it has the shape that its format promises. */
export function parseReply<Sent>(shape: ZodType<Sent>, response: unknown): Sent {
  const sent = shape.safeParse(response).data;
  if (!sent) throw badReply(response);
  return sent;
}

export function gaveUp(finish: unknown): ModelError {
  const cause = `The server stopped before the end of its reply: ${serverWords(finish)}`;
  return new ModelError("bad_reply", cause, "Try again, or choose another model.");
}

/** For an error inside a stream, which comes too late to have an HTTP status. */
export function failedMidway(target: Target, sent: string): ModelError {
  const response = { status: statusMeant(parseJson(sent)) ?? 500, headers: new Headers() };
  const lead = `${nameOf(target)} failed in the middle of its reply`;
  return fromServer(target, response, sent, () => lead);
}

/** `lead` gives the start of the cause. The server's own words follow it. */
function fromServer(
  target: Target,
  response: Head,
  sent: string,
  lead: (kind: FailureKind) => string,
): ModelError {
  const body = hideKey(target, sent);
  const json = parseJson(body);
  const words = serverWords(json ?? body) || "no reason given";
  // Not the whole body: some servers quote the request in it, and with that your files.
  const usual = `${words} ${serverCode(json)}`.trim();
  const more = complaintsIn(json).filter((complaint) => !usual.includes(complaint));
  const said = [usual, ...more].join(" ");
  const kind = kindOf(response, said, body);
  const cure = hideKey(target, cureFor(kind, target, response, said));
  const retryAfter = response.headers.get("retry-after") ?? undefined;
  const details = { body: said, retryAfter, sent: { status: response.status, words } };
  return new ModelError(kind, `${lead(kind)}: ${words}`, cure, details);
}

function cureFor(kind: FailureKind, target: Target, response: Head, words: string): string {
  if (isOverflow(words, kind)) {
    return isOllama(target)
      ? "Start a new conversation, ask for less, or ask Ollama for a larger context with OLLAMA_CONTEXT_LENGTH (from stage 13, --context-size)."
      : "Start a new conversation, ask for less, or choose a model with a larger context.";
  }
  if (kind !== "rate_limit" && TOO_MANY_TOOLS.test(words)) {
    return "Offer fewer tools: leave out an MCP server, or list the tools that you need in its includeTools.";
  }
  if (NO_WORKSPACE.test(words)) {
    return "Set ANTHROPIC_WORKSPACE_ID to your workspace's id, and use --provider anthropic.";
  }
  const minutes = minutesToWait(response);
  if (minutes > 1 && (kind === "rate_limit" || kind === "server")) {
    return `It asks for a wait of ${minutes} minutes. Try again then, or choose another model.`;
  }
  switch (kind) {
    case "key":
      return target.apiKey
        ? `Check the key in ${target.keyName}, and that it may use this model.`
        : `It wants a key: set ${target.keyName}.`;
    case "billing":
      return SPENDING_LIMIT.test(words)
        ? "Add credit or raise the account's spending limit, or run a free model with --provider local."
        : "Add credit to the account, or run a free model with --provider local.";
    case "rate_limit":
      return /too large/i.test(words)
        ? "One request is over the rate limit: start a new conversation, or lower --max-tool-output."
        : "That is a rate limit: wait a little, then try again.";
    case "unknown_model":
      return target.provider === "ollama"
        ? `Fetch it with \`ollama pull ${target.model}\`, or name another with --model.`
        : "Name another with --model.";
    case "wrong_url": {
      const location = response.headers.get("location");
      return location ? `It redirects to ${location}. ${CHECK_URL}` : CHECK_URL;
    }
    case "rejected":
      return cureForRejection(words);
    default:
      return "The fault is on its side: try again, or choose another model.";
  }
}

/** `Retry-After` gives either seconds or a date. */
function minutesToWait({ headers }: Head): number {
  const asked = headers.get("retry-after") ?? "0";
  const seconds = Number.isNaN(Number(asked))
    ? (Date.parse(asked) - Date.now()) / 1000
    : Number(asked);
  return Math.ceil(seconds / 60);
}

function cureForRejection(words: string): string {
  if (words.includes("--jinja")) return "Start llama-server with --jinja, so that it takes tools.";
  if (words.includes("use /v1/responses")) {
    return "Add --wire responses, from stage 05 on, or choose another model with --model.";
  }
  if (NO_TOOLS.test(words)) {
    return "This model cannot call tools here. Choose one that can with --model.";
  }
  return MODERATION.test(words)
    ? "Its moderation refused the prompt, or a file that was read. Reword it, or choose another model."
    : "Run it again with --trace to see what was sent.";
}

/** The code, such as `ECONNREFUSED`, of an error that may hold the real one as its cause. */
export function codeOf(error: unknown): string {
  let root = error;
  while (root instanceof Error && root.cause) root = root.cause;
  return root instanceof Error && "code" in root ? String(root.code) : messageOf(root);
}

/** What to do, if `code` says that a certificate was not accepted. */
export function certificateCure(code: string): string | undefined {
  if (!BAD_CERTIFICATE.test(code)) return undefined;
  return "Check its certificate. If you or your network signed it, set NODE_EXTRA_CA_CERTS to the signer's PEM file.";
}
