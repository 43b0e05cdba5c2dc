// The settings that shape a reply. They are added to each request here, so no stage knows of them.
import { parseJson, SettingsError } from "@byhand/core";
import type { Sender } from "@byhand/local/progress";
import { cannotSend } from "../failures/causes.ts";
import { failureResponse } from "../failures/sdk-errors.ts";
import { type Fields, isObject } from "../json.ts";
import type { Target, Tuning } from "../settings.ts";
import { ChatRequest, textOf } from "./shape.ts";

/** How chapter 13's request for a summary begins. A summary that is cut short is of no use. */
const SUMMARY = "You summarise a log of an assistant's work";

export function checkTuning({ provider }: Target, { temperature, maxTokens }: Tuning): void {
  if (temperature !== undefined && !(temperature >= 0 && temperature <= 2)) {
    throw new SettingsError(`The temperature must be from 0 to 2, not ${temperature}.`);
  }
  if (temperature !== undefined && provider === "deepseek") {
    throw new SettingsError("deepseek ignores the temperature when it thinks.\nLeave it out.");
  }
  if (maxTokens !== undefined && !(Number.isInteger(maxTokens) && maxTokens > 0)) {
    throw new SettingsError(`The most tokens must be a whole number above 0, not ${maxTokens}.`);
  }
}

export function withTuning(target: Target, send: Sender, tuning: Tuning): Sender {
  const { temperature, maxTokens, toolChoice } = tuning;
  if ((temperature ?? maxTokens ?? toolChoice) === undefined) return send;
  const named = typeof toolChoice === "object" ? toolChoice.name : undefined;
  // A subagent may lack the named tool. That is a mistake only if its parent lacks it too.
  let wasOffered = false;

  return async (url, init, onProgress) => {
    const fields = parseJson(String(init?.body));
    if (!isObject(fields)) return send(url, init, onProgress);
    const { pathname } = new URL(String(url));
    const request = ChatRequest.safeParse(fields).data;
    const added: Fields = { temperature: temperature ?? fields.temperature };
    if (maxTokens && !(request && isSummary(request))) added[capOf(target, pathname)] = maxTokens;

    if (toolChoice && !pathname.endsWith("/chat/completions")) {
      return failureResponse(target, cannotSend("toolChoice needs a Chat Completions client"));
    }
    const names = request?.tools?.map((tool) => tool.function.name) ?? [];
    const isDue = toolChoice === "none" || request?.messages.at(-1)?.role === "user";
    if (toolChoice && names.length > 0 && isDue) {
      if (named === undefined) added.tool_choice = toolChoice;
      else if (names.includes(named)) {
        added.tool_choice = { type: "function", function: { name: named } };
        wasOffered = true;
      } else if (!wasOffered) {
        const why = `toolChoice names "${named}", and the tools are ${names.join(", ")}`;
        return failureResponse(target, cannotSend(why));
      }
    }
    return send(url, { ...init, body: JSON.stringify({ ...fields, ...added }) }, onProgress);
  };
}

function isSummary({ messages: [first] }: ChatRequest): boolean {
  return first?.role === "system" && textOf(first.content).startsWith(SUMMARY);
}

/** The name of the token cap, in the format that the client speaks. */
function capOf({ capField }: Target, path: string): string {
  if (path.endsWith("/responses")) return "max_output_tokens";
  return path.endsWith("/messages") ? "max_tokens" : (capField ?? "max_tokens");
}
