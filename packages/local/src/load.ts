import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, typed } from "@byhand/core";
import { getLlama, type Llama, type LlamaContextSequence, LlamaLogLevel } from "node-llama-cpp";
import { LocalError } from "./error.ts";
import { formatOf } from "./formats/choose.ts";
import type { Format } from "./formats/format.ts";
import { checkHeader } from "./gguf.ts";
import { identityOf, type SavedStates, savedStates } from "./saved-states.ts";
import { watchFreeCores } from "./threads.ts";
import { LOCAL_CONTEXT_SIZE } from "./weights.ts";

/** A model in memory, with all that it takes to run it. */
export interface Engine {
  readonly sequence: LlamaContextSequence;
  readonly format: Format;
  readonly states?: SavedStates;
  /** Matches the thread count to the free cores. Call it between batches or tokens. */
  adjustThreads(): void;
}

interface LoadOptions {
  readonly stateFolder?: string;
  readonly contextSize?: number;
  readonly onProgress?: () => void;
}

// A 500 would be retried, and waiting mends neither a damaged file nor a missing binary.
const UNPROCESSABLE = 422;

/** One per process: llama.cpp has one global log, which a second instance would send to stderr. */
let shared: Llama | undefined;

export async function loadEngine(file: string, options: LoadOptions): Promise<Engine> {
  const { stateFolder, onProgress, contextSize = LOCAL_CONTEXT_SIZE } = options;
  shared ??= await startLlama();
  const llama = shared;
  const threads = Math.min(llama.cpuMathCores, availableParallelism());
  const freeCores = watchFreeCores(threads);
  llama.maxThreads = threads;
  // llama.cpp gives the reason for a failure only in its log.
  let logged: string | undefined;
  llama.logger = (_level, message) => {
    logged ??= message.trim().split("\n")[0];
  };

  try {
    checkHeader(file);
    const engineId = [await identityOf(file), llama.llamaCppRelease.release, llama.gpu].join(" ");
    const model = await llama.loadModel({ modelPath: file, onLoadProgress: onProgress });
    const context = await model.createContext({ contextSize: { max: contextSize } });
    return {
      sequence: context.getSequence(),
      format: formatOf(model),
      states: stateFolder === undefined ? undefined : savedStates(stateFolder, engineId),
      adjustThreads(): void {
        llama.maxThreads = freeCores();
      },
    };
  } catch (error) {
    // The log comes from another thread, a moment after the failure.
    await sleep(100);
    throw new LocalError(
      UNPROCESSABLE,
      "model_not_loaded",
      `Could not load ${file} (${logged ?? messageOf(error)}). If it is damaged, delete it and ` +
        "download it again. If memory is short, give --model a smaller one.",
    );
  }
}

async function startLlama(): Promise<Llama> {
  try {
    return await getLlama({
      build: "never",
      skipDownload: true,
      progressLogs: false,
      logLevel: LlamaLogLevel.error,
      logger: () => {},
    });
  } catch (error) {
    throw new LocalError(
      UNPROCESSABLE,
      "engine_not_available",
      `No prebuilt llama.cpp runs on this ${process.platform}-${process.arch} machine ` +
        `(${messageOf(error)}). Install again with optional dependencies, use --provider ollama, ` +
        `or choose a hosted provider with \`${typed("setup")}\`.`,
    );
  }
}
