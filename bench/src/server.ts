import { once } from "node:events";
import { createServer } from "node:http";
import { type Call, chatEvents, plainAnswer } from "./replies.ts";

export interface Server {
  readonly baseUrl: string;
  /** When each request had arrived in full, by `performance.now()`. */
  readonly arrivals: readonly number[];
  lastBody(): string;
  close(): void;
}

/**
 * Makes each of `calls` in turn, then answers. It parses no request:
 * that time would be added to both sides of a ratio, and flatter the slower one.
 */
export async function startServer(calls: readonly Call[]): Promise<Server> {
  const arrivals: number[] = [];
  let last: Buffer[] = [];
  let streams: boolean | undefined;
  const lastBody = (): string => Buffer.concat(last).toString();

  const server = createServer((request, response) => {
    const pieces: Buffer[] = [];
    request.on("data", (piece) => pieces.push(piece));
    request.on("end", () => {
      const step = arrivals.push(performance.now());
      last = pieces;
      streams ??= lastBody().includes('"stream":true');
      response.setHeader("content-type", streams ? "text/event-stream" : "application/json");
      response.end(streams ? chatEvents(`call_${step}`, calls[step - 1]) : plainAnswer());
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const address = server.address();
  if (!address || typeof address === "string") throw new Error("The server has no port.");
  const baseUrl = `http://127.0.0.1:${address.port}/v1`;
  return { baseUrl, arrivals, lastBody, close: () => void server.close() };
}
