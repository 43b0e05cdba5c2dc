import { ToolError } from "@byhand/core";
import { ProgramEnded, type Transport } from "@byhand/core/programs";
import { z } from "zod";
import { createRpc, parseReply, type Rpc, RpcError } from "./rpc.ts";

/** A connection to a server, once both sides have agreed on a revision of the protocol. */
export interface Session {
  readonly revision: string;
  readonly hasTools: boolean;
  readonly request: Rpc["request"];
  close(): Promise<void>;
}

const REVISION = "2026-07-28";
const WITH_HANDSHAKE = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
const UNSUPPORTED_REVISION = -32022;
const PROBE_SECONDS = 5;

const clientInfo = { name: "byhand", version: "0.1.0" };
const _meta = {
  "io.modelcontextprotocol/protocolVersion": REVISION,
  "io.modelcontextprotocol/clientCapabilities": {},
  "io.modelcontextprotocol/clientInfo": clientInfo,
};

const capabilities = z.object({ tools: z.unknown().optional() });
const Discovered = z.object({ supportedVersions: z.array(z.string()), capabilities });
const Supported = z.object({ supported: z.array(z.string()) });
const Initialized = z.object({ protocolVersion: z.enum(WITH_HANDSHAKE), capabilities });

/** Starts a server, and finds out which revision of the protocol it speaks. */
export async function connect(
  start: () => Transport,
  seconds: number,
  signal?: AbortSignal,
): Promise<Session> {
  let rpc = createRpc(start(), seconds);
  let timedOut = false;

  function fallBack(error: unknown): Promise<Session> {
    if (error instanceof RpcError && error.code === UNSUPPORTED_REVISION) {
      const supported = Supported.safeParse(error.data).data?.supported ?? [];
      if (supported.includes(REVISION)) return discover(rpc, seconds, signal);
      if (!supported.some((revision) => WITH_HANDSHAKE.includes(revision))) throw error;
    }
    timedOut = error instanceof ToolError && error.code === "TIMEOUT";
    return handshake(rpc, signal).catch(tryAgain);
  }

  function tryAgain(error: unknown): Promise<Session> {
    // It refuses the handshake, so it was not an older server: it was only slow to start.
    if (timedOut && error instanceof RpcError) return discover(rpc, seconds, signal);
    if (!(error instanceof ProgramEnded)) throw error;
    // Some older servers exit if their first request is not `initialize`.
    rpc = createRpc(start(), seconds);
    return handshake(rpc, signal);
  }

  try {
    return await discover(rpc, Math.min(seconds, PROBE_SECONDS), signal).catch(fallBack);
  } catch (error) {
    await rpc.transport.stop();
    throw error;
  }
}

/** From 2026-07-28 on, the server remembers nothing of us: each request carries `_meta`. */
async function discover(rpc: Rpc, seconds: number, signal?: AbortSignal): Promise<Session> {
  const reply = await rpc.request("server/discover", { _meta }, { signal, seconds });
  const found = Discovered.parse(reply);
  if (!found.supportedVersions.includes(REVISION)) throw new Error(`It lacks ${REVISION}.`);
  return {
    revision: REVISION,
    hasTools: found.capabilities.tools !== undefined,
    request: (method, params, options) => rpc.request(method, { ...params, _meta }, options),
    close: rpc.transport.stop,
  };
}

/** In older revisions, the client introduces itself once, and the server picks the revision. */
async function handshake(rpc: Rpc, signal?: AbortSignal): Promise<Session> {
  const hello = { protocolVersion: WITH_HANDSHAKE[0], capabilities: {}, clientInfo };
  const agreed = parseReply(Initialized, await rpc.request("initialize", hello, { signal }));
  rpc.notify("notifications/initialized");
  return {
    revision: agreed.protocolVersion,
    hasTools: agreed.capabilities.tools !== undefined,
    request: rpc.request,
    close: rpc.transport.stop,
  };
}
