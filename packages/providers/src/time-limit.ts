import { timedOut } from "./failures.ts";
import type { Target } from "./settings.ts";

/** All that can stop one request: its signals, and the time limit. */
export interface TimeLimit {
  readonly signal: AbortSignal;
  /** Aborts the request if `work` exceeds the time limit. No timer runs between two waits. */
  wait<Result>(work: () => Promise<Result>, toError?: typeof timedOut): Promise<Result>;
  /** Starts the time limit again, for a model that is making progress. */
  restart(): void;
  stop(): void;
}

export function createTimeLimit(
  target: Target,
  signals: (AbortSignal | null | undefined)[],
  onProgress?: () => void,
): TimeLimit {
  const own = new AbortController();
  const signal = AbortSignal.any([own.signal, ...signals.filter((other) => !!other)]);
  let timer: NodeJS.Timeout | undefined;
  return {
    signal,
    async wait<Result>(work: () => Promise<Result>, toError = timedOut): Promise<Result> {
      signal.throwIfAborted();
      timer = setTimeout(() => own.abort(toError(target)), target.timeout * 1000);
      try {
        return await work();
      } finally {
        clearTimeout(timer);
        timer = undefined;
      }
    },
    restart(): void {
      timer?.refresh();
      onProgress?.();
    },
    stop: () => own.abort(),
  };
}
