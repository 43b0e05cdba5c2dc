import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { messageOf } from "@byhand/core";
import { z } from "zod";
import { CommandScene, RunScene } from "../../scenes/scene.ts";
import { DOCS } from "../folders.ts";
import { Event } from "./events.ts";
import { Take } from "./takes.ts";

const common = { version: z.literal(1), exitCode: z.number() };

const RunRecording = z.object({
  ...common,
  scene: RunScene,
  model: z.string(),
  /** The server's name and the date are there only if the model is a real one. */
  server: z.string().optional(),
  date: z.iso.date().optional(),
  events: z.array(Event),
  /** Every run that was made for a scene with `pick`. `events` are those of the first good one. */
  takes: z.array(Take).optional(),
});
const CommandRecording = z.object({ ...common, scene: CommandScene, output: z.string() });
const Recording = z.union([RunRecording, CommandRecording]);

export type RunRecording = z.output<typeof RunRecording>;
export type Recording = z.output<typeof Recording>;

const FOLDER = path.join(DOCS, "recordings");

export function listRecordings(): string[] {
  const files = existsSync(FOLDER) ? readdirSync(FOLDER) : [];
  return files.filter((file) => file.endsWith(".json")).map((file) => path.parse(file).name);
}

export function readRecording(name: string): Recording {
  const cure = `Run \`pnpm record ${name}\`.`;
  if (!listRecordings().includes(name)) throw new Error(`${name} is not recorded. ${cure}`);
  try {
    return Recording.parse(JSON.parse(readFileSync(path.join(FOLDER, `${name}.json`), "utf8")));
  } catch (error) {
    const cause = error instanceof z.ZodError ? "it is not in today's format" : messageOf(error);
    throw new Error(`Cannot read the recording ${name}: ${cause}. ${cure}`);
  }
}

export function saveRecording(recording: Recording): void {
  mkdirSync(FOLDER, { recursive: true });
  const file = path.join(FOLDER, `${recording.scene.name}.json`);
  writeFileSync(file, `${JSON.stringify(recording, null, 2)}\n`);
}
