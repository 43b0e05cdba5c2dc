import { BASE } from "../base.ts";
import { escapeHtml } from "../html.ts";
import { type RunRecording, readRecording } from "../recorder/recording.ts";

export const PRACTICE_LABEL =
  '<span class="model practice">practice model: not a language model</span>';

/** Goes with everything that is shown from a run. It says who answered, and links to a replay. */
export function modelLabel({ scene, model, server, date }: RunRecording): string {
  if (scene.model === "practice") return PRACTICE_LABEL;
  const text = `real model: ${model} on ${server}, ${date}`;
  const label = `<span class="model real">${escapeHtml(text)}</span>`;
  const link = `<a class="replay" href="${BASE}playground.html?recording=${scene.name}">Step through it</a>`;
  return `${label} ${link}`;
}

export function readRun(name: string): RunRecording {
  const recording = readRecording(name);
  if ("events" in recording) return recording;
  throw new Error(`${name} is a command's output, not a run on a model.`);
}
