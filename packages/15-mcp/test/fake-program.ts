import { PassThrough } from "node:stream";
import { ProgramEnded, type Transport } from "@byhand/core/programs";

export interface Sent {
  readonly id?: number | string;
  readonly method?: string;
  readonly params?: Record<string, unknown>;
}

/** A server with no process. `reply` gives the rest of its answer to a request, if it has one. */
export function fakeProgram(
  reply: (request: Sent) => object | "exit" | undefined = () => undefined,
) {
  const output = new PassThrough({ objectMode: true });
  const sent: Sent[] = [];
  const writeLine = (line: string) => void output.write(line);
  const write = (body: object) => writeLine(JSON.stringify({ jsonrpc: "2.0", ...body }));
  const exit = () => void output.end();

  async function* lines() {
    yield* output;
    throw new ProgramEnded("The server exited with code 1.");
  }
  const program: Transport = {
    lines: lines(),
    stop: async () => exit(),
    send(line) {
      const message = JSON.parse(line);
      sent.push(message);
      const answer = message.id && message.method && reply(message);
      if (answer === "exit") exit();
      else if (answer) write({ id: message.id, ...answer });
    },
  };
  const methods = () => sent.map(({ method }) => method);
  return {
    ...program,
    sent,
    methods,
    write,
    writeLine,
    exit,
    hasEnded: () => output.writableEnded,
  };
}
