import path from "node:path";
import { messageOf, typed, unlessAborted } from "@byhand/core";
import { newHead, toCompletion, toJob, toModelList } from "./completion.ts";
import { LocalError } from "./error.ts";
import { type Generation, generate, type Job } from "./generate.ts";
import type { Engine } from "./load.ts";
import type { Sender } from "./progress.ts";
import type { Reading } from "./read-prompt.ts";
import { type ChatRequest, readRequest } from "./request.ts";
import { createChunkStream } from "./stream.ts";

export interface LocalOptions {
  /** Where to save the model's state after the system prompt and tools. Without it, none is. */
  readonly stateFolder?: string;
  /** The most tokens that the model may hold. */
  readonly contextSize?: number;
  readonly onReading?: (reading: Reading) => void;
  readonly onWarning?: (message: string) => void;
}

/** A Chat Completions server with no port. The model in `file` is loaded at the first request. */
export function createLocalFetch(file: string, options: LocalOptions = {}): Sender {
  const { stateFolder, contextSize, onReading, onWarning } = options;
  const name = path.basename(file);
  let engine: Engine | undefined;
  let isWarned = false;
  let queue: Promise<unknown> = Promise.resolve();

  function enqueue(job: Job, signal: AbortSignal, onProgress: () => void): Promise<Generation> {
    const turn = queue.then(async () => {
      signal.throwIfAborted();
      // Importing node-llama-cpp takes about a second.
      const { loadEngine } = await import("./load.ts");
      engine ??= await loadEngine(file, { stateFolder, contextSize, onProgress });
      const { warning } = engine.format;
      if (warning && job.tools.length > 0 && !isWarned) {
        onWarning?.(warning);
        isWarned = true;
      }
      const watched: Job = {
        ...job,
        onReading(reading): void {
          onProgress();
          job.onReading?.(reading);
          if (!signal.aborted) onReading?.(reading);
        },
        onPiece(piece): void {
          onProgress();
          job.onPiece?.(piece);
        },
      };
      return generate(engine, watched, signal);
    });
    queue = Promise.allSettled([turn]);
    // llama.cpp stops only between two batches, and the caller need not wait for that.
    return unlessAborted(signal, () => turn);
  }

  async function stream(
    body: ChatRequest,
    caller: AbortSignal,
    onProgress: () => void,
  ): Promise<Response> {
    const reader = new AbortController();
    const signal = AbortSignal.any([caller, reader.signal]);
    const head = newHead(name);
    const withUsage = body.stream_options?.include_usage ?? false;
    const chunks = createChunkStream(head, withUsage, () => reader.abort());
    const job = { ...toJob(body), onReading: chunks.ping, onPiece: chunks.add };

    const finished = enqueue(job, signal, onProgress).then((generation) =>
      chunks.finish(toCompletion(generation, head)),
    );
    await Promise.race([chunks.started, finished]);
    finished.catch((error: unknown) =>
      signal.aborted ? chunks.abort(signal.reason) : chunks.sendError(toErrorReply(error).body),
    );
    return chunks.response;
  }

  return async (input, init, onProgress = () => {}) => {
    const request = new Request(input, init);
    // A Request's own signal stops following the caller's once the Request is garbage-collected.
    const signal = init?.signal ?? request.signal;
    try {
      signal.throwIfAborted();
      const route = `${request.method} ${new URL(request.url).pathname}`;
      if (/^GET .*\/models$/.test(route)) return Response.json(toModelList(name));
      if (!/^POST .*\/chat\/completions$/.test(route)) throw unknownRoute(route);
      const body = await readRequest(request);
      if (body.stream) return await stream(body, signal, onProgress);
      const generation = await enqueue(toJob(body), signal, onProgress);
      return Response.json(toCompletion(generation, newHead(name)));
    } catch (error) {
      signal.throwIfAborted();
      const { status, body } = toErrorReply(error);
      return Response.json(body, { status });
    }
  };
}

function unknownRoute(route: string): LocalError {
  const message = `The local model answers only POST /chat/completions and GET /models, not ${route}.`;
  return new LocalError(404, "unknown_url", message);
}

function toErrorReply(error: unknown): { status: number; body: object } {
  const { status, code, message } = error instanceof LocalError ? error : unexpected(error);
  const type = status < 500 ? "invalid_request_error" : "server_error";
  return { status, body: { error: { message, type, param: null, code } } };
}

function unexpected(error: unknown): LocalError {
  const cure = `Try again, or choose another with \`${typed("setup")}\`.`;
  const cause = `The local model failed (${messageOf(error)}).`;
  return new LocalError(500, "model_failed", `${cause} ${cure}`);
}
