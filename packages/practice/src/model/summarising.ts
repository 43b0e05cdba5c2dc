import type { Conversation } from "../conversation.ts";
import { quote } from "./results.ts";
import { pathsIn } from "./words.ts";

const ASKS_FOR_SUMMARY = /\b(?:summar(?:i[sz]e|y)|condense|compact|recap)\b/i;
const HEADING = "My rules cannot summarise, so I list what I can pick out:";
/** The model knows its own summary, whatever words an agent puts around it. */
export const SUMMARY = new RegExp(`${HEADING}(?:\\r?\\n  .*)*`);
/** What the model says to keep its place in a job of several parts. */
const PLACE = /\bPart (\d+) of (\d+)\.|\bThat was all \d+ parts\./g;
const MAX_FILES = 10;
const MAX_STARTS = 3;

export function placeIn(text: string): RegExpMatchArray | undefined {
  return [...text.matchAll(PLACE)].at(-1);
}

/** Its answer if no tool is offered, and a summary is asked for of messages or of pasted text. */
export function summarise({ messages, tools }: Conversation): string | undefined {
  const system = messages.filter(({ role }) => role === "system").map(({ text }) => text);
  const last = messages.at(-1);
  const prompt = last?.role === "user" ? last.text.trim() : "";
  // The order comes before or after the text. One that names a file is about that file.
  const openings = [...system, prompt].map((text) => text.split(/[:\n]/)[0] ?? "");
  const order = [...openings, prompt.split("\n").at(-1) ?? ""].find(
    (line) => ASKS_FOR_SUMMARY.test(line) && pathsIn(line).length === 0,
  );
  if (tools.length > 0 || !order) return undefined;

  const said = messages.filter(({ role, text }) => role !== "system" || SUMMARY.test(text));
  const log = said.map(({ text }) => text.replace(order, "")).join("\n");
  // Cut at quotes too, since the log may be JSON.
  const pieces = log.replaceAll(HEADING, "").split(/\\n|[\n"\\]/);
  const sentences = pieces.filter((piece) => /\p{L} \S+ \S/u.test(piece) && !placeIn(piece));
  const starts = sentences.map((text) => text.trim().split(" ").slice(0, 8).join(" "));
  const files = [...new Set(pieces.flatMap(pathsIn))].slice(-MAX_FILES);
  const place = placeIn(log)?.[0];
  const lines = [
    ...(place ? [`My last note: ${place}`] : []),
    ...(files.length > 0 ? [`Files named: ${files.join(", ")}`] : []),
    ...[...new Set(starts)].slice(-MAX_STARTS).map((start) => `- ${start.slice(0, 80)}`),
  ];
  return lines.length > 0 ? quote(HEADING, { lines }) : undefined;
}
