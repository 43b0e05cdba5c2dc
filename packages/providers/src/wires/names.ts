import { SettingsError } from "@byhand/core";

/** A format of requests and replies. */
export type Wire = "chat" | "responses" | "messages";

const NAMES = {
  chat: "Chat Completions",
  responses: "OpenAI's Responses",
  messages: "Anthropic's Messages",
};

/** Refuses a format that the provider is known not to serve. */
export function checkWire(
  { provider, wires }: { provider: string; wires?: readonly Wire[] },
  wire: Wire,
): void {
  if (!wires || wires.includes(wire)) return;
  const served = wires.map((name) => `${NAMES[name]} (--wire ${name})`).join(" and ");
  throw new SettingsError(
    `${provider} does not serve ${NAMES[wire]} format.\nIt serves ${served}. For another, choose another --provider.`,
  );
}

export function isOllama({ provider, baseUrl }: { provider: string; baseUrl: string }): boolean {
  return provider === "ollama" || (provider === "custom" && baseUrl.endsWith(":11434/v1"));
}
