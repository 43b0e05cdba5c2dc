// For processes.test.ts: pauses a run if there is none, and approves it. It is killed at its nth flush.
import { once } from "node:events";
import fs from "node:fs";
import { listSessions } from "@byhand/12-sessions/sessions/folder.ts";
import { Workspace } from "@byhand/core";
import { call, calls, createSimulator, say } from "@byhand/practice";
import { connect } from "@byhand/providers";
import { createStage } from "../src/stage.ts";
import { feed } from "./feed.ts";

const [home = "", root = "", killAt = ""] = process.argv.slice(2);
let flushes = 0;
for (const name of ["fdatasyncSync", "fsyncSync"] as const) {
  const flush = fs[name];
  fs[name] = (descriptor) => {
    flush(descriptor);
    if (++flushes === Number(killAt)) process.kill(process.pid, "SIGKILL");
  };
}

const isNew = listSessions(home).length === 0;
const meal = calls([call("feed", {}, { id: "meal" })]);
const { fetch } = createSimulator([...(isNew ? [meal] : []), say("Done.")]);
const model = await connect(
  { baseUrl: "http://scripted.invalid/v1", model: "scripted" },
  { fetch },
);

// So that two of these can be let go at the same moment.
console.log("ready");
await once(process.stdin.resume(), "end");

const stage = await createStage({
  ...model,
  workspace: new Workspace(root),
  home,
  resume: !isNew || undefined,
  tools: [feed],
  approve: async () => ({ choice: "later" }),
  onEvent: () => {},
});
if (isNew) await stage.ask("Feed him.");
await stage.answer("meal", { choice: "yes" });
