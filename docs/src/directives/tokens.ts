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
    const bySubagents = events.filter(
      (event) => event.type === "subagent" && event.event.type === "reply",
    ).length;
    const { inputTokens, outputTokens } = done.usage;
    return [
      `${escapeHtml(askedIn(scene))}<br>${modelLabel(recording)}`,
      escapeHtml(scene.stage),
      `${done.steps - bySubagents}${bySubagents > 0 ? `, and ${bySubagents} by a subagent` : ""}`,
      ...[inputTokens, outputTokens].map((count) => count.toLocaleString("en-GB")),
    ];
  });
  return table(["Prompt", "Stage", "Requests", "Tokens in", "Tokens out"], rows);
}
