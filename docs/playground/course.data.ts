// Runs in Node when the site is built. VitePress hands the page what `load` returns, as `data`.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { AgentEvent } from "@byhand/core";
import { listChapters } from "../src/chapters.ts";
import { COURSE } from "../src/folders.ts";
import { listRecordings, readRecording } from "../src/recorder/recording.ts";
import { askedIn } from "../src/recorder/scenes.ts";
import type { Chapter } from "../src/types.ts";
import { NOTES, noteOn } from "./notes.ts";

export interface RecordedRun {
  readonly name: string;
  readonly title: string;
  readonly lookFor: string;
  /** What a good run does, if the model failed to. */
  readonly missed?: string;
  readonly chapter: Chapter;
  readonly stage: string;
  readonly prompt: string;
  /** The model, what served it and when. */
  readonly model: string;
  /** Whether it continues a conversation that the practice model began. */
  readonly followsPractice: boolean;
  /** How many runs it was picked from, if it was picked. */
  readonly takes?: number;
  readonly usesTools: boolean;
  readonly events: AgentEvent[];
}

interface Course {
  readonly sample: Record<string, string>;
  /** Those that use tools come first. Then they go by stage, and in the order of `NOTES`. */
  readonly recordings: RecordedRun[];
}

export declare const data: Course;

function readSample(): Record<string, string> {
  const root = path.join(COURSE, "sample");
  const files = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => path.join(entry.parentPath, entry.name));
  const nameOf = (file: string): string => path.relative(root, file).replaceAll(path.sep, "/");
  return Object.fromEntries(files.map((file) => [nameOf(file), readFileSync(file, "utf8")]));
}

function readRealRuns(): RecordedRun[] {
  const rank = (name: string): number => Object.keys(NOTES).indexOf(name);
  return listRecordings()
    .flatMap(readRealRun)
    .sort(
      (a, b) =>
        Number(b.usesTools) - Number(a.usesTools) ||
        a.stage.localeCompare(b.stage) ||
        rank(a.name) - rank(b.name),
    );
}

function readRealRun(name: string): RecordedRun | [] {
  const recording = readRecording(name);
  if (!("events" in recording) || recording.scene.model === "practice") return [];
  const { scene, model, server, date, takes, events } = recording;
  // A chapter's scenes carry its number, even one that runs the stage before.
  const number = /^\d\d/.exec(name)?.[0] ?? scene.stage;
  const chapter = listChapters().find((each) => each.number === number);
  if (!chapter) throw new Error(`There is no chapter ${number} for the recording ${name}.`);
  return {
    name,
    ...noteOn(recording),
    chapter,
    stage: scene.stage,
    prompt: askedIn(scene),
    model: `${model} on ${server}, ${date}`,
    followsPractice: scene.before?.flat().includes("practice") ?? false,
    takes: takes?.length,
    usesTools: events.some(({ type }) => type === "tool_call"),
    events,
  };
}

export default { load: (): Course => ({ sample: readSample(), recordings: readRealRuns() }) };
