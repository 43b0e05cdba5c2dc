import { findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { messageOf, SettingsError } from "@byhand/core";
import { createProgram, EXIT, plain, runProgram } from "@byhand/terminal";
import type { Scene } from "../../scenes/scene.ts";
import { NEEDS } from "./models.ts";
import { record } from "./record.ts";
import { listRecordings, readRecording, saveRecording } from "./recording.ts";
import { loadScenes } from "./scenes.ts";
import { whyStale } from "./staleness.ts";

async function save(scene: Scene): Promise<string> {
  const recording = await record(scene);
  if (!recording) {
    return `skipped: ${"model" in scene && scene.model === "local" ? NEEDS.local : NEEDS.server}`;
  }
  saveRecording(recording);
  return `recorded, exit code ${recording.exitCode}`;
}

async function check(scene: Scene): Promise<string> {
  const why = await whyStale(readRecording(scene.name), scene);
  if (!why) return "up to date";
  throw new Error(`The recording is stale: ${why}. Run \`pnpm record ${scene.name}\`.`);
}

/** Why a scene is skipped, if this machine cannot play it. */
async function whySkipped(scene: Scene): Promise<string | undefined> {
  if (scene.needs !== "sandbox") return undefined;
  if (process.platform !== "linux") return "skipped: it needs bubblewrap, which is for Linux.";
  const { problem } = findSandbox();
  if (problem && process.env.CI) throw new Error(problem);
  return problem && `skipped: ${problem}`;
}

function fail(name: string, cause: string): void {
  console.error(`✗ ${name}: ${plain(cause)}`);
  process.exitCode = EXIT.failed;
}

const program = createProgram("pnpm record")
  .description("Plays the scenes in docs/scenes, and saves them in docs/recordings.")
  .argument("[pattern]", "a regular expression for the scenes' names", "")
  .option("--check", "save nothing, and fail if a recording is stale or missing")
  .action(async (pattern: string, flags: { check?: boolean }) => {
    const wanted = new RegExp(pattern);
    const scenes = (await loadScenes()).filter(({ name }) => wanted.test(name));
    if (scenes.length === 0) throw new SettingsError(`No scene's name matches "${pattern}".`);

    for (const scene of scenes) {
      try {
        const play = flags.check ? check : save;
        console.log(`  ${scene.name}: ${(await whySkipped(scene)) ?? (await play(scene))}`);
      } catch (error) {
        fail(scene.name, messageOf(error));
      }
    }
    for (const name of flags.check ? listRecordings() : []) {
      if (wanted.test(name) && !scenes.some((scene) => scene.name === name)) {
        fail(name, `No scene has this name. Delete docs/recordings/${name}.json.`);
      }
    }
  });

await runProgram(program);
