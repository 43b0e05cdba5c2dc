import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import path from "node:path";
import type { CommandScene, RunScene, Scene } from "../../scenes/scene.ts";
import { COURSE } from "../folders.ts";
import { parseEvents } from "./events.ts";
import { findModel, type Model } from "./models.ts";
import { withPracticeServer } from "./practice-server.ts";
import {
  BYHAND_MAIN,
  runIn,
  runInterleaved,
  type Surroundings,
  throwIfCrashed,
} from "./process.ts";
import type { Recording, RunRecording } from "./recording.ts";
import { answerFlags, programOf } from "./scenes.ts";
import { addAgent, makeScratch, shareModels } from "./scratch.ts";
import { sessionStandIns } from "./sessions.ts";
import { judge, type Take } from "./takes.ts";
import { tidyEvent, tidyText } from "./tidy.ts";

/** `byhand`, a stage or the reader's agent, which other checks start through tsx. */
const BUNDLED = /^byhand$|\/src\/main\.ts$|\/my-agent\/agent\.ts$/;

/** Plays a scene. Gives `undefined` if it needs a real model and the environment names none. */
export async function record(scene: Scene): Promise<Recording | undefined> {
  if ("command" in scene || !scene.pick) return play(scene);

  const takes: Take[] = [];
  let picked: RunRecording | undefined;
  while (takes.length < scene.pick.of) {
    const recording = await play(scene);
    if (!recording || !("events" in recording)) return recording;
    const take = judge(recording.events, scene.pick);
    takes.push(take);
    if (take.isGood) picked ??= recording;
  }
  if (!picked) throw new Error(`No take was good:\n${JSON.stringify(takes, null, 2)}`);
  return { ...picked, takes };
}

/** One take, in a scratch folder of its own. */
export async function play(scene: Scene): Promise<Recording | undefined> {
  const scratch = makeScratch(scene.files);
  try {
    if ("command" in scene) return await recordCommand(scene, scratch);
    for (const command of scene.before ?? []) await runCommand(command, scratch);
    const model = findModel(scene.model);
    return model && (await recordRun(scene, model, scratch));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function recordRun(scene: RunScene, model: Model, scratch: string): Promise<Recording> {
  if (scene.model === "local") shareModels(scratch);
  const flags = (scene.flags ?? []).map(fromCheckout);
  const args = [...model.flags, "--json", "--trace", ...flags, "--"].concat(scene.prompt ?? []);
  const how = { isBundled: scene.model === "practice" && !scene.file };
  let { exitCode, stdout, stderr } = await runIn(scratch, programOf(scene), args, how);
  const answer = answerFlags(scene, parseEvents(stdout));
  if (answer) {
    const again = [...model.flags, "--json", "--trace", ...flags, ...answer];
    const second = await runIn(scratch, programOf(scene), again, how);
    [exitCode, stdout, stderr] = [second.exitCode, stdout + second.stdout, second.stderr];
  }
  const standIns = { ...model.standIns, ...folders(scratch), ...sessionStandIns(scratch) };
  const events = parseEvents(stdout).map((event) => tidyEvent(event, standIns));

  const ending = events.at(-1)?.type;
  if (ending !== "done" && ending !== "error") throw new Error(`It crashed:\n${stderr}`);
  // Without this check, a run against a server that is down would replace a good recording.
  const heard = events.some((event) => event.type === "traffic" && event.direction === "reply");
  if (model.server && !heard) throw new Error(`${model.name} never replied:\n${stderr}`);

  const real = model.server && {
    server: model.server,
    date: new Date().toISOString().slice(0, 10),
  };
  return { version: 1, scene, model: model.name, ...real, exitCode, events };
}

/** A scratch folder has no `packages/`, so a flag that names a file there needs its whole path. */
function fromCheckout(flag: string): string {
  return flag.replace(/^(\.\.\/\.\.\/)?(?=packages\/)/, () => COURSE + path.sep);
}

async function runCommand(
  [program = "", ...args]: readonly string[],
  scratch: string,
  surroundings?: Surroundings,
): ReturnType<typeof runInterleaved> {
  const file =
    program === "byhand"
      ? BYHAND_MAIN
      : path.join(program.startsWith("work/") ? scratch : COURSE, program);
  const how = { ...surroundings, isBundled: BUNDLED.test(program) };
  const ended = await runInterleaved(scratch, file, args.map(fromCheckout), how);
  throwIfCrashed(ended.output);
  return ended;
}

async function recordCommand(scene: CommandScene, scratch: string): Promise<Recording> {
  if (scene.step) addAgent(scratch, scene.step);
  const { exitCode, output: raw } = await withPracticeServer(async (server) => {
    // The reader's agent keeps its sessions in the home folder.
    const home = scene.step ? { HOME: scratch, USERPROFILE: scratch } : {};
    const env = { ...home, ...(scene.model && server) };
    const run = (command: readonly string[], folder = ""): ReturnType<typeof runCommand> =>
      runCommand(command, scratch, { cwd: path.join(scratch, folder), env });
    for (const command of scene.before ?? []) await run(command, scene.folder);
    return run(scene.command, scene.folder);
  }, scene.serve);
  const output = tidyText(raw, { ...folders(scratch), ...sessionStandIns(scratch) });
  return { version: 1, scene, exitCode, output };
}

function folders(scratch: string): Record<string, string> {
  // A workspace's checkpoints are in a folder that is named by the hash of its path.
  const sample = path.join(scratch, "work", "sample");
  const shelf = createHash("sha256").update(sample).digest("hex").slice(0, 16);
  return { [scratch + path.sep]: "", [COURSE + path.sep]: "", [shelf]: "5f0c1d7e92ab3c48" };
}
