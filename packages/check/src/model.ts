// The model's side of one request. It says nothing until the check tells it what to say.
import { parseJson } from "@byhand/core";
import { z } from "zod";
import { Body, type Message, unpaired } from "./request.ts";

export interface Call {
  readonly name: string;
  /** A string goes out as it is, so that a check can send broken JSON. */
  readonly args: object | string;
}

export function readCall(path: string): Call {
  return { name: "read_file", args: { path } };
}

interface Reply {
  readonly text?: string;
  readonly calls?: readonly Call[];
}

/** A streamed reply, written piece by piece. */
export interface Stream {
  send(delta: object): void;
  /** Sends a delta's event in two halves, as a network may. */
  sendTorn(delta: object): Promise<void>;
  /** With no finish reason, the stream breaks off. */
  end(finishReason?: string): void;
}

const HEAD = { id: "chatcmpl-check", created: 1_800_000_000 };

export class ModelRequest {
  readonly arrivedAt = performance.now();
  /** The JSON as it came. */
  readonly raw: string;
  readonly authorization: string;
  readonly body: z.output<typeof Body>;
  readonly messages: readonly Message[];
  /** The text of all its messages. */
  readonly text: string;
  /** The names of the tools that the model may call. */
  readonly tools: readonly string[];
  /** Why any real server would refuse it. */
  readonly fault: string | undefined;
  /** What it was answered with, in words. Undefined while the agent still waits. */
  answer: string | undefined;
  readonly response: Promise<Response>;
  #respond: (response: Response) => void = () => {};
  readonly #newId: () => string;

  constructor(raw: string, headers: Headers, newId: () => string) {
    const { data, error } = Body.safeParse(parseJson(raw));
    const issue = error?.issues[0];
    this.raw = raw;
    this.authorization = headers.get("authorization") ?? "";
    this.body = data ?? { messages: [] };
    this.messages = this.body.messages;
    this.text = this.messages.map(({ text }) => text).join("\n");
    const offered = data?.tool_choice === "none" ? [] : (data?.tools ?? []);
    this.tools = offered.map((tool) => tool.function.name);
    this.fault = issue
      ? `${z.core.toDotPath(issue.path) || "the body"}: ${issue.message}`
      : unpaired(this.messages);
    this.response = new Promise((resolve) => {
      this.#respond = resolve;
    });
    this.#newId = newId;
  }

  /** The text that it sends back for that call, if any. */
  resultOf(id: string | undefined): string | undefined {
    return this.messages.find(({ role, callId }) => role === "tool" && callId === id)?.text;
  }

  /** Plain or streamed, as it asked. In a stream each call comes whole. Gives the calls' ids. */
  reply({ text, calls = [] }: Reply): string[] {
    const toolCalls = calls.map(({ name, args }) => ({
      id: this.#newId(),
      type: "function",
      function: { name, arguments: typeof args === "string" ? args : JSON.stringify(args) },
    }));
    const reason = calls.length > 0 ? "tool_calls" : "stop";
    const described = toolCalls.map((call) => `${call.function.name} ${call.function.arguments}`);
    const answer = described.join(", ") || `the answer ${JSON.stringify(text)}`;

    if (this.body.stream) {
      const stream = this.stream(answer);
      if (text) stream.send({ content: text });
      for (const [index, call] of toolCalls.entries()) {
        stream.send({ tool_calls: [{ index, ...call }] });
      }
      stream.end(reason);
    } else {
      const tool_calls = calls.length > 0 ? toolCalls : undefined;
      const message = { role: "assistant", content: text ?? null, tool_calls };
      const choices = [{ index: 0, message, finish_reason: reason }];
      const completion = { ...this.#head("chat.completion"), choices, usage: this.#usage() };
      this.#send(answer, Response.json(completion));
    }
    return toolCalls.map(({ id }) => id);
  }

  /** Answers with an HTTP error. */
  refuse(status: number, message: string, headers: Record<string, string> = {}): void {
    const extra = Object.entries(headers).map(([name, value]) => `, ${name}: ${value}`);
    const type = status >= 500 ? "server_error" : "invalid_request_error";
    const response = Response.json({ error: { message, type } }, { status, headers });
    this.#send(`HTTP ${status}${extra.join("")}`, response);
  }

  /** `description` is what a failure will say was sent. */
  stream(description: string): Stream {
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    const writer = writable.getWriter();
    // The agent may hang up at any time.
    const write = (bytes: Uint8Array): void => void writer.write(bytes).catch(() => {});
    const event = (fields: object): Buffer => {
      const chunk = { ...this.#head("chat.completion.chunk"), ...fields };
      return Buffer.from(`data: ${JSON.stringify(chunk)}\n\n`);
    };
    const piece = (delta: object, finish_reason: string | null = null): Buffer =>
      event({ choices: [{ index: 0, delta, finish_reason }] });

    const headers = { "content-type": "text/event-stream; charset=utf-8" };
    this.#send(description, new Response(readable, { headers }));
    write(piece({ role: "assistant", content: "" }));
    return {
      send: (delta) => write(piece(delta)),
      async sendTorn(delta): Promise<void> {
        const bytes = piece(delta);
        write(bytes.subarray(0, bytes.length >> 1));
        await new Promise((resolve) => setTimeout(resolve, 200));
        write(bytes.subarray(bytes.length >> 1));
      },
      end: (finishReason) => {
        if (finishReason) {
          write(piece({}, finishReason));
          const wantsUsage = this.body.stream_options?.include_usage;
          if (wantsUsage) write(event({ choices: [], usage: this.#usage() }));
          write(Buffer.from("data: [DONE]\n\n"));
        }
        writer.close().catch(() => {});
      },
    };
  }

  #send(description: string, response: Response): void {
    this.answer = description;
    this.#respond(response);
  }

  #head(object: string): object {
    return { ...HEAD, object, model: this.body.model };
  }

  #usage(): object {
    const input = Math.ceil(this.raw.length / 4);
    return { prompt_tokens: input, completion_tokens: 20, total_tokens: input + 20 };
  }
}
