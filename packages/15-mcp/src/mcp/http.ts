// A server at an address, over Streamable HTTP. The official client does the work.
import { messageOf, ToolError, unlessAborted } from "@byhand/core";
import {
  Client,
  SdkError,
  SdkErrorCode,
  SdkHttpError,
  StreamableHTTPClientTransport,
  UnauthorizedError,
} from "@modelcontextprotocol/client";
import { z } from "zod";
import type { Session } from "./connect.ts";

export interface HttpEntry {
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
}

const MAX_BYTES = 16 * 1024 * 1024;
const CLOSE_TIMEOUT_MS = 1000;
const NO_OAUTH =
  'The server wants you to sign in, and byhand does not do OAuth. If it takes a token, put that in its entry\'s "headers".';

const Call = z.object({ name: z.string(), arguments: z.record(z.string(), z.unknown()) });

export async function connectOverHttp(
  entry: HttpEntry,
  send: typeof fetch,
  seconds: number,
  signal?: AbortSignal,
): Promise<Session> {
  const timeout = seconds * 1000;
  const transport = new StreamableHTTPClientTransport(urlOf(entry), {
    requestInit: { headers: headersOf(entry) },
    fetch: async (url, init) => limitSize(await send(url, { ...init, redirect: "manual" })),
  });
  const client = new Client(
    { name: "byhand", version: "0.1.0" },
    { versionNegotiation: { mode: "auto" } },
  );

  async function close(): Promise<void> {
    // An older server keeps a session for us. It may not answer, and we are leaving either way.
    const deadline = AbortSignal.timeout(CLOSE_TIMEOUT_MS);
    await unlessAborted(deadline, () => transport.terminateSession()).catch(() => {});
    await client.close();
    await transport.close();
  }

  try {
    await client.connect(transport, { timeout, signal });
  } catch (error) {
    await close();
    throw explain(error, seconds, signal);
  }

  const request: Session["request"] = async (method, params, signal) => {
    try {
      // `listTools` follows the pages itself, so its result has no cursor.
      if (method === "tools/list") return await client.listTools(undefined, { timeout, signal });
      return await client.callTool(Call.parse(params), { timeout, signal });
    } catch (error) {
      throw explain(error, seconds, signal);
    }
  };
  const revision = client.getNegotiatedProtocolVersion() ?? "unknown";
  return { revision, hasTools: !!client.getServerCapabilities()?.tools, request, close };
}

// The errors of `new URL` and `new Headers` quote the value, which may hold a key.
function urlOf({ url }: HttpEntry): URL {
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url);
  throw new Error("Its url must be a whole address that starts with http:// or https://.");
}

function headersOf({ headers }: HttpEntry): Headers {
  try {
    return new Headers(headers);
  } catch {
    throw new Error("One of its headers holds a line break or an unusual character.");
  }
}

function limitSize(response: Response): Response {
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream): void {
      bytes += piece.length;
      if (bytes > MAX_BYTES) throw new Error("The server's reply is over 16 MiB.");
      stream.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response);
}

function explain(error: unknown, seconds: number, signal?: AbortSignal): Error {
  if (signal?.aborted) return new ToolError("INTERRUPTED", "Cancelled. It may have run.");
  const status = error instanceof SdkHttpError ? error.status : undefined;
  if (error instanceof UnauthorizedError || status === 401) return new Error(NO_OAUTH);
  if (status) return new Error(`The server answered with HTTP status ${status}.`);
  if (error instanceof SdkError && error.code === SdkErrorCode.RequestTimeout) {
    return new ToolError("TIMEOUT", `The server did not answer within ${seconds} s.`);
  }
  return new Error(messageOf(error));
}
