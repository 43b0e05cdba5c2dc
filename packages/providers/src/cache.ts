import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type Listener, messageOf, parseJson } from "@byhand/core";
import { listFolder, writePrivate } from "@byhand/core/storage";
import { createParser } from "eventsource-parser";
import type OpenAI from "openai";
import { z } from "zod";
import { withFetch } from "./clients.ts";
import type { Connection } from "./connect.ts";
import { asItCame, isObject } from "./json.ts";
import { type Reply, repairUsage } from "./reply/repair.ts";
import { createChunkWriter, streamResponse, wholeResponse } from "./reply/write.ts";
import { ChatRequest, Message, textOf } from "./request/shape.ts";
import { chat } from "./wires/chat.ts";

interface CacheSettings {
  readonly home: string;
  readonly onEvent: Listener;
  /** Whether a tool has run. A workflow makes calls of its own, which no request shows. */
  readonly hasRunTool?: () => boolean;
}

const VERSION = 1;
const LIFE_MS = 5 * 60_000;
const Cached = z.object({
  version: z.literal(VERSION),
  text: z.string(),
  message: asItCame(Message),
});
const Choice = z.object({ message: asItCame(Message), finish_reason: z.string() });
const Completion = z.object({ choices: z.tuple([Choice]) });

/**
 * A client for one conversation. It reuses the answer to an identical request for five minutes,
 * until a tool is involved: a result shows a file as it was then, so what follows may be out of date.
 */
export function cachingClient(connection: Connection, settings: CacheSettings): OpenAI {
  const { home, onEvent, hasRunTool } = settings;
  const folder = path.join(home, "cache");
  let hasUsedTools = false;

  function keep(file: string, completion: unknown): void {
    const choice = Completion.safeParse(completion).data?.choices[0];
    if (!choice) return;
    const { tool_calls, ...message } = choice.message;
    hasUsedTools ||= Boolean(tool_calls?.length);
    const text = textOf(message.content);
    const json = JSON.stringify({ version: VERSION, text, message });
    const isAnswer = choice.finish_reason === "stop" && text !== "";
    try {
      for (const old of listFolder(folder, /^[0-9a-f]{64}\.json$/)) {
        if (isExpired(old.changed)) fs.rmSync(old.path, { force: true });
      }
      if (isAnswer && connection.hideKey(json) === json) writePrivate(file, json);
    } catch (error) {
      onEvent({ type: "notice", message: `Cannot update the cache: ${messageOf(error)}` });
    }
  }

  return withFetch(connection.client, async (url, init) => {
    hasUsedTools ||= hasRunTool?.() ?? false;
    const request = hasUsedTools
      ? undefined
      : ChatRequest.safeParse(parseJson(String(init?.body))).data;
    hasUsedTools ||= Boolean(request?.messages.some(({ role }) => role === "tool"));
    if (!request || hasUsedTools) return connection.fetch(url, init);

    const file = path.join(folder, `${keyOf(request, connection)}.json`);
    const kept = lookUp(file);
    if (kept) {
      onEvent({ type: "cached" });
      if (!request.stream) return wholeResponse(request, kept);
      return new Response(createChunkWriter(request).end(kept));
    }

    const response = await connection.fetch(url, init);
    if (!response.ok) return response;
    if (request.stream) return streamResponse(overhear(response, (whole) => keep(file, whole)));
    // A body that fails is the SDK's to report.
    keep(
      file,
      await response
        .clone()
        .json()
        .catch(() => undefined),
    );
    return response;
  });
}

/** Everything that shapes a reply. Leave one thing out, and you get another question's answer. */
function keyOf(request: ChatRequest, { baseUrl, wire, added }: Connection): string {
  const { model, tools, messages, stream, stream_options, ...others } = request;
  const parts = [VERSION, baseUrl, wire, model, tools ?? [], messages, ...Object.entries(others)];
  const settings = Object.entries(added).filter(([, value]) => value !== undefined);
  return createHash("sha256")
    .update(JSON.stringify([...parts, ...settings]))
    .digest("hex");
}

function isExpired(written: Date): boolean {
  // A future time counts too, or setting the clock back would stop the file from expiring.
  return Math.abs(Date.now() - written.getTime()) > LIFE_MS;
}

/** A missing, expired or damaged entry is a cache miss. */
function lookUp(file: string): Reply | undefined {
  try {
    if (isExpired(fs.statSync(file).mtime)) return undefined;
    const { text, message } = Cached.parse(JSON.parse(fs.readFileSync(file, "utf8")));
    if (message.role !== "assistant" || message.tool_calls) return undefined;
    return {
      message: { ...message, content: text },
      finish_reason: "stop",
      usage: repairUsage({}),
    };
  } catch {
    return undefined;
  }
}

/** Passes a stream on, and at its end hands over the response that it adds up to. */
async function* overhear(
  { body }: Response,
  onEnd: (completion: unknown) => void,
): AsyncGenerator<string> {
  const assembler = chat.assembler();
  const parser = createParser({
    onEvent({ data }): void {
      const chunk = parseJson(data);
      if (isObject(chunk)) assembler.add(chunk);
    },
  });
  const decoder = new TextDecoder();
  for await (const bytes of body ?? []) {
    const piece = decoder.decode(bytes, { stream: true });
    parser.feed(piece);
    yield piece;
  }
  onEnd(assembler.response());
}
