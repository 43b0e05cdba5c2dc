import path from "node:path";
import type { AgentEvent } from "@byhand/core";
import { plain } from "@byhand/terminal";
import { createDrawer } from "@byhand/terminal/draw";
import picocolors from "picocolors";
import type { CommandScene, Scene } from "../../scenes/scene.ts";
import { code, escapeHtml, figure } from "../html.ts";
import type { Recording, RunRecording } from "../recorder/recording.ts";
import { answerFlags, programOf } from "../recorder/scenes.ts";
import { ansiToHtml } from "./ansi.ts";
import { keepColumns } from "./columns.ts";
import { modelLabel, PRACTICE_LABEL } from "./label.ts";

export function transcript(recording: Recording): string {
  const lines =
    "events" in recording
      ? drawRun(recording)
      : [...typedFor(recording.scene), keepColumns(plain(recording.output).trimEnd())];
  return figure("transcript", captionOf(recording), `<pre tabindex="0">${lines.join("\n")}</pre>`);
}

/** A run that was paused and approved took two commands. */
function drawRun({ scene, events }: RunRecording): string[] {
  const answer = answerFlags(scene, events);
  if (!answer) return [...typedFor(scene), ansiToHtml(draw(events))];
  const second = events.findIndex(({ type }) => type === "done") + 1;
  return [
    ...typedFor(scene),
    ansiToHtml(draw(events.slice(0, second))),
    "",
    ...typedFor({ ...scene, prompt: undefined, flags: [...(scene.flags ?? []), ...answer] }),
    ansiToHtml(draw(events.slice(second))),
  ];
}

function typedFor(scene: Scene): string[] {
  return commandsOf(scene).map((command) => `<span class="command">${escapeHtml(command)}</span>`);
}

function captionOf(recording: Recording): string {
  const files = Object.keys(recording.scene.files ?? {})
    .filter((file) => !file.startsWith("../"))
    .map(code);
  const note = files.length > 0 ? `, with ${files.join(", ")} put in the sample first` : "";
  if (!("events" in recording)) {
    const label = recording.scene.model ? PRACTICE_LABEL : "";
    return `<span>Terminal${conditionsOf(recording.scene)}${note}</span>${label}`;
  }
  return `<span>Terminal${note}</span>${modelLabel(recording)}${howPicked(recording)}`;
}

function conditionsOf({ step, serve: { fault, contextSize } = {} }: CommandScene): string {
  const flag = fault ? `--fault ${fault}` : contextSize && `--context-size ${contextSize}`;
  const moment = step?.includes(".") ? `step ${step}` : `chapter ${step}`;
  return [step && `, after ${moment}`, flag && `, on ${code(`serve ${flag}`)}`].join("");
}

/** A real model's run says whether it was picked, and from how many. */
function howPicked({ scene, takes = [] }: RunRecording): string {
  if (scene.model === "practice") return "";
  const good = takes.filter((take) => take.isGood).length;
  const text = scene.pick
    ? `${good} of ${takes.length} runs ${scene.pick.that}. This is the first that did.`
    : "One run, not picked.";
  return `<span class="odds">${escapeHtml(text)}</span>`;
}

function draw(events: AgentEvent[]): string {
  const written: string[] = [];
  const write = (text: string): void => void written.push(text);
  const print = (line: string): void => write(`${line}\n`);
  const colors = picocolors.createColors(true);
  const drawer = createDrawer({ colors, width: 100, step: print, answer: print, write });
  for (const event of events) if (event.type !== "traffic") drawer(event);
  return written.join("").replace(/\n$/, "");
}

/** What a reader types. It names no real model, so that it runs on the one they have chosen. */
function commandsOf(scene: Scene): string[] {
  if ("command" in scene && scene.folder) {
    const [file = "", ...args] = scene.command;
    const words = [path.posix.relative(scene.folder, file), ...args];
    // In a folder with a package.json of its own, npx finds the checkout's tsx and pnpm does not.
    return [`cd ${scene.folder}`, `npx tsx ${words.map(quote).join(" ")}`];
  }
  if ("command" in scene) {
    const runner = scene.command[0] === "byhand" ? "pnpm" : "pnpm tsx";
    return [`${runner} ${scene.command.map(quote).join(" ")}`];
  }
  const provider = scene.model === "practice" ? ["--provider", "practice"] : [];
  const words = [programOf(scene), ...provider, ...(scene.flags ?? [])].concat(scene.prompt ?? []);
  return [`pnpm tsx ${words.map(quote).join(" ")}`];
}

function quote(word: string): string {
  if (/^[\w./:=@-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}
