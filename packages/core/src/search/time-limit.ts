import { type Context, createContext, runInContext } from "node:vm";
import { ToolError } from "../shared/errors.ts";
import { isObject } from "../text/text.ts";

/** Nothing else runs meanwhile, so this is also the longest that Ctrl-C can wait. */
const SECONDS_AT_ONCE = 2;
const SECONDS_IN_ALL = 10;

export type TimeLimit = <T>(work: () => T) => T;

/** No timer or signal can stop a regular expression that is running. The timeout of `vm` can. */
export function createTimeLimit(): TimeLimit {
  let context: Context | undefined;
  let spentMs = 0;

  return (work) => {
    if (spentMs > SECONDS_IN_ALL * 1000) throw tooSlow(`${SECONDS_IN_ALL} seconds in all`);
    context ??= createContext();
    context.run = () => {
      const started = performance.now();
      const result = work();
      spentMs += performance.now() - started;
      return result;
    };
    try {
      return runInContext("run()", context, { timeout: SECONDS_AT_ONCE * 1000 });
    } catch (thrown) {
      const timedOut = isObject(thrown) && thrown.code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      throw timedOut ? tooSlow(`${SECONDS_AT_ONCE} seconds on one file`) : thrown;
    }
  };
}

function tooSlow(limit: string): ToolError {
  return new ToolError(
    "TIMEOUT",
    `The search was stopped, because matching took over ${limit}. ` +
      "Use a simpler pattern or glob, with no repeat inside a repeat, or a narrower path.",
  );
}
