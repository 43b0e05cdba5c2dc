import { escapeHtml, table } from "../html.ts";
import { askedIn } from "../recorder/scenes.ts";
import { modelLabel, readRun } from "./label.ts";

/** A table of the requests and tokens that these recorded runs took. */
export function tokens(names: string[]): string {
  const rows = names.map((name) => {
    const recording = readRun(name);
    const { scene, events } = recording;
    const done = events.find((event) => event.type === "done");
    if (!done) throw new Error(`${name} ended in an error, so it has no token count.`);
    const counts = [done.steps, done.usage.inputTokens, done.usage.outputTokens];
    return [
      escapeHtml(scene.stage),
      `${escapeHtml(askedIn(scene))}<br>${modelLabel(recording)}`,
      ...counts.map((count) => count.toLocaleString("en-GB")),
    ];
  });
  return table(["Stage", "Prompt", "Requests", "Tokens in", "Tokens out"], rows);
}
