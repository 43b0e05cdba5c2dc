import { setImmediate } from "node:timers/promises";
import type { Tool } from "@byhand/04-four-tools/tool.ts";
import { call, calls, type Step, say, use } from "@byhand/practice";
import { z } from "zod";
import type { Play, Trial } from "./trial.ts";

// Short enough to end before the part of a JSON error that differs between versions of Node.
const QUOTED = 40;
const MARK = "send-me-back";
const DONE = say("Done.");
const ENDLESS = Array.from({ length: 30 }, () => use("list_files"));

/** Each plays a script to a runner, and puts what it saw into words. */
export const MEASURES: Record<string, (play: Play) => Promise<string>> = {
  async "Unknown tool"(play): Promise<string> {
    const trial = await play([use("fly"), DONE]);
    const listed = trial.told.some((text) => text.includes("search_files"));
    return `${mistake(trial)}, and ${listed ? "lists" : "does not list"} the tools`;
  },
  async "Bad JSON"(play): Promise<string> {
    const trial = await play([use("read_file", `{"path": "${MARK}`), DONE]);
    const isRefused = trial.thrown !== undefined && trial.requests[1]?.includes(MARK);
    return isRefused ? "Sends the broken call back, and the run fails" : mistake(trial);
  },
  async "A tool crashes"(play): Promise<string> {
    const tool = probe(() => Promise.reject(new Error("On fire")));
    return mistake(await play([use(tool.name), DONE], { tool }));
  },
  "A cap of 3": async (play) => stopping(await play(ENDLESS, { maxSteps: 3 })),
  "No cap given": async (play) => stopping(await play(ENDLESS, { maxSteps: undefined })),
  "Reasoning in a reply": (play) => echo(play, calls([call("list_files")], { reasoning: MARK })),
  "An unknown field on a call": (play) => echo(play, calls([call("list_files", {}, { x: MARK })])),
  async "Two calls in a reply"(play): Promise<string> {
    const order: string[] = [];
    const tool = probe(async () => {
      order.push("start");
      await setImmediate();
      order.push("end");
      return { text: "Done." };
    });
    await play([calls([call(tool.name), call(tool.name)]), DONE], { tool });
    if (order.length !== 4) return `Runs ${order.length / 2}`;
    return order[1] === "end" ? "Runs them in turn" : "Runs them at once";
  },
};

function probe(run: Tool["run"]): Tool {
  return { name: "probe", description: "A test.", input: z.object({}), needs: [], run };
}

function quote(text: string): string {
  const line = text.replace(/[\s`|]+/g, " ");
  return `\`${line.length > QUOTED ? `${line.slice(0, QUOTED)}…` : line}\``;
}

function mistake({ told: [told], thrown }: Trial): string {
  if (told !== undefined) return `Tells the model ${quote(told)}`;
  if (thrown === undefined) return "Stops, and tells the model nothing";
  return `Throws ${quote(thrown)}`;
}

function stopping({ requests: { length }, thrown }: Trial): string {
  if (length > ENDLESS.length) return `Still going after ${ENDLESS.length} requests`;
  const count = length === 1 ? "1 request" : `${length} requests`;
  return `${thrown === undefined ? "Stops" : "Throws"} after ${count}`;
}

async function echo(play: Play, step: Step): Promise<string> {
  const { requests, replies, thrown } = await play([step, DONE]);
  if (!replies[0]?.includes(MARK)) return "Not simulated in its API format";
  const fate = requests[1]?.includes(MARK) ? "Sends it back" : "Drops it";
  return thrown === undefined ? fate : `${fate}, and the run fails`;
}
