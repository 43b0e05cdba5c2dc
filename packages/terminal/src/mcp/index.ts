// The entry point `@byhand/terminal/mcp`: the parts of MCP that chapter 15's client leaves out.
// It draws nothing, so the library can use it too.
import { type ProgramEntry, startProgram, type Transport } from "@byhand/core/programs";
import { hasValidMarks } from "./headers.ts";
import { type HttpEntry, openHttp } from "./http.ts";
import { answerRequests, answerResults, askFor, type Confirm, type Request } from "./questions.ts";

export type { Confirm };

/** What we need of a server that the client has opened. */
interface Opened {
  readonly session: { readonly request: Request };
  readonly listed: readonly { readonly name: string; readonly inputSchema: object }[];
  readonly notices: readonly string[];
}

export type McpExtension = (
  name: string,
  entry: ProgramEntry | HttpEntry,
) => { start(): Transport; extend<Server extends Opened>(server: Server): Server };

/** Adds servers that have a `url`, and answers to a server's questions, which go to `confirm`. */
export function extendMcp(fetch: typeof globalThis.fetch, confirm?: Confirm): McpExtension {
  return (name, entry) => {
    const ask = askFor(name, confirm);
    const schemas = new Map<string, object>();

    function start(): Transport {
      const transport = "command" in entry ? startProgram(entry) : openHttp(entry, fetch, schemas);
      return answerRequests(transport, ask);
    }

    function extend<Server extends Opened>(server: Server): Server {
      const { session, listed, notices } = server;
      for (const tool of listed) schemas.set(tool.name, tool.inputSchema);
      const unfit = listed.filter((tool) => "url" in entry && !hasValidMarks(tool.inputSchema));
      const leftOut = unfit.map(
        (it) => `${it.name} is left out, as its x-mcp-header is not valid.`,
      );
      return {
        ...server,
        session: { ...session, request: answerResults(session.request, ask) },
        listed: listed.filter((tool) => !unfit.includes(tool)),
        notices: [...notices, ...leftOut],
      };
    }
    return { start, extend };
  };
}
