// Runs an agent on the chosen model, through a server of ours that sees each request and reply.
import type { AgentCommand } from "@byhand/check/agent-command";
import { startAgent } from "@byhand/check/run-agent";
import {
  type ChatRequest,
  type Exchange,
  type ModelServer,
  serveModel,
  type Watcher,
} from "@byhand/providers/serve";
import { createStatus, type Flags, plain, printStep } from "@byhand/terminal";
import { toolsIn } from "./requests.ts";

interface Places {
  readonly cwd: string;
  readonly home: string;
}

/** Sees each request up to the first that offers tools. After a no, all are refused. */
type Screen = (request: ChatRequest) => boolean;

export interface WatchedRun {
  readonly code: number | null;
  /** Why it could not start, or had to be stopped. */
  readonly problem?: string;
  readonly stdout: string;
  readonly stderr: string;
  /** Whether it sent a request, even one that was refused. */
  readonly hasAsked: boolean;
  readonly exchanges: readonly Exchange[];
}

export interface Runner {
  readonly server: ModelServer;
  run(args: string[], places: Places, screen: Screen): Promise<WatchedRun>;
  /** After a run with no request: throws, unless the agent has sent one or does on `bareArgs`. */
  proveItStarts(run: WatchedRun, bareArgs: string[] | undefined, places: Places): Promise<void>;
}

const IDLE_SECONDS = 30;
// An agent with no cap of its own would spend the user's money for ever.
const MAX_REQUESTS = 50;

export async function openRunner(
  command: AgentCommand,
  flags: Flags,
  signal: AbortSignal,
): Promise<Runner> {
  let current: Watcher | undefined;
  let hasEverAsked = false;

  const status = createStatus();
  const server = await serveModel(flags, {
    port: 0,
    signal,
    fault: flags.fault,
    savesState: true,
    onDownload: status.download,
    onWarning: (message) => printStep(plain(message)),
    watcher: {
      admits: (request) => current?.admits(request) ?? false,
      add: (exchange) => current?.add(exchange),
    },
  }).finally(status.hide);
  const model = { url: server.url, key: server.token ?? "", name: server.model };

  async function run(args: string[], places: Places, screen: Screen): Promise<WatchedRun> {
    signal.throwIfAborted();
    const agent = startAgent(command, { ...places, args, model });
    const exchanges: Promise<Exchange>[] = [];
    const requests: ChatRequest[] = [];
    let isAdmitted = true;
    let waiting = 0;
    let problem: string | undefined;

    function stop(why: string): void {
      problem ??= why;
      void agent.kill();
    }
    const interrupt = (): void => stop("Ctrl-C");
    signal.addEventListener("abort", interrupt);
    // The model may take its time. Only the time that the agent takes counts.
    const seconds = flags.timeout ?? IDLE_SECONDS;
    const timer = setTimeout(() => {
      if (waiting === 0) stop(`The agent hung: no request and no exit for ${seconds} seconds.`);
    }, seconds * 1000);

    current = {
      admits(request): boolean {
        if (isAdmitted && requests.flatMap(toolsIn).length === 0) isAdmitted = screen(request);
        requests.push(request);
        if (requests.length > MAX_REQUESTS) stop(`The agent made over ${MAX_REQUESTS} requests.`);
        return isAdmitted && !problem;
      },
      add(exchange): void {
        waiting++;
        exchanges.push(exchange);
        void exchange.then(() => {
          waiting--;
          timer.refresh();
        });
      },
    };

    const ending = await agent.ended;
    // One that the agent did not wait for fails as it goes, through no fault of the provider's.
    const ended = exchanges.slice(0, exchanges.length - waiting);
    await agent.kill();
    current = undefined;
    await Promise.all(exchanges);
    clearTimeout(timer);
    signal.removeEventListener("abort", interrupt);
    signal.throwIfAborted();

    hasEverAsked ||= requests.length > 0;
    return {
      ...agent.output,
      code: ending.code,
      problem: ending.problem ?? problem,
      hasAsked: requests.length > 0,
      exchanges: await Promise.all(ended),
    };
  }

  const proveItStarts: Runner["proveItStarts"] = async (silent, bareArgs, places) => {
    if (hasEverAsked) return;
    const last = bareArgs && !silent.problem ? await run(bareArgs, places, () => false) : silent;
    if (last.hasAsked) return;
    const cause = `The agent ended with exit code ${last.code}, and sent no valid request to OPENAI_BASE_URL.`;
    throw new Error(`${last.problem ?? cause}\n${last.stderr.slice(-1500).trim()}`.trim());
  };

  return { server, run, proveItStarts };
}
