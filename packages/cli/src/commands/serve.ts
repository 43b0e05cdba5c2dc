import { once } from "node:events";
import type { ModelSettings } from "@byhand/providers";
import { serveModel } from "@byhand/providers/serve";
import {
  addFlags,
  catchingCtrlC,
  colorsFor,
  count,
  createPrinter,
  createStatus,
  EXIT,
  plain,
  printStep,
} from "@byhand/terminal";
import { type Command, InvalidArgumentError } from "commander";
import { printLines, suggest, warnOfPractice } from "../screen.ts";

interface ServeFlags extends ModelSettings {
  readonly port: number;
  readonly contextSize?: number;
  readonly memory: boolean;
  readonly fault?: string;
  readonly trace?: boolean;
}

const DEFAULT_PORT = 8642;

export function define(command: Command): void {
  addFlags(command, ["model", "wire", "faults"])
    .option("--port <n>", "the port on 127.0.0.1; 0 takes a free one", port, DEFAULT_PORT)
    .option("--context-size <tokens>", "the most tokens that local or practice may hold", count)
    .option("--no-memory", "keep nothing of any prompt on disk")
    .option("--trace", "show what each client sends and gets, keys hidden")
    .action(async (flags: ServeFlags) => {
      const hasServed = await catchingCtrlC((signal) => serveUntil(signal, flags));
      if (!hasServed) process.exitCode = EXIT.interrupted;
    });
}

async function serveUntil(signal: AbortSignal, flags: ServeFlags): Promise<true> {
  const { yellow } = colorsFor(process.stderr);
  const status = createStatus();
  status.show("Loading");
  const server = await serveModel(flags, {
    port: flags.port,
    contextSize: flags.contextSize,
    signal,
    savesState: flags.memory,
    fault: flags.fault,
    onTraffic: flags.trace ? createPrinter(false) : undefined,
    onDownload: status.download,
    onWarning: (message) => printStep(yellow(message)),
  }).finally(status.hide);

  printLines([plain(`Serving ${server.model} at ${server.url}`)]);
  if (server.token) {
    printStep(
      "Each request spends your key, so a client needs this token, which is new at each start:",
    );
    printLines([`OPENAI_BASE_URL=${server.url}`, `OPENAI_API_KEY=${server.token}`]);
  }
  printStep("That model answers, whichever one a request names. Ctrl-C stops it.");
  if (server.model === "practice") warnOfPractice();
  if (flags.fault)
    printStep(yellow(`The fault ${flags.fault} is on. Use a prompt that needs a tool.`));
  if (!server.token) {
    suggest("In another terminal", [[`run 4 --base-url ${server.url}`, "run a stage on it"]]);
  }

  if (!signal.aborted) await once(signal, "abort");
  await server.close();
  return true;
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 0 to 65535.");
}
