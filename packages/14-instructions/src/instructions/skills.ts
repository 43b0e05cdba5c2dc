import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import type { History } from "@byhand/12-sessions/history.ts";
import { callsThatWorked } from "@byhand/13-compaction/compaction/methods.ts";
import { byteLength, messageOf, type ReadOnlyFolder, type TextFile } from "@byhand/core";
import { type Document, isSetOtherThan, parseFrontMatter } from "./front-matter.ts";

export type Warn = (message: string) => void;

export interface Skill extends Pick<Document, "body" | "bodyLine"> {
  readonly name: string;
  readonly description: string;
  readonly file: TextFile;
  readonly folder: ReadOnlyFolder;
}

/** How many skills one notice names. */
const NAMED = 3;

/** The skills in `parents` whose list fits in `maxBytes`. Of two with one name, the first wins. */
export async function findSkills(
  parents: readonly ReadOnlyFolder[],
  maxBytes: number,
  warn: Warn,
): Promise<Skill[]> {
  const skills: Skill[] = [];
  const leftOut = new Map<string, ReadOnlyFolder[]>();
  function leaveOut(folder: ReadOnlyFolder, error: unknown): [] {
    const why = messageOf(error);
    const others = leftOut.get(why) ?? [];
    if (!others.some(({ name }) => name === folder.name)) leftOut.set(why, [...others, folder]);
    return [];
  }

  async function add(folder: ReadOnlyFolder): Promise<void> {
    const skill = await readSkill(folder);
    const winner = skills.find(({ name }) => name === skill.name);
    // One skill is often copied or linked into several folders.
    if (winner?.file.text === skill.file.text) return;
    if (winner) throw new Error("An earlier skill has the same name.");
    if (byteLength(catalogOf([...skills, skill])) > maxBytes) {
      throw new Error(`The list of skills would be over its limit of ${maxBytes} bytes.`);
    }
    skills.push(skill);
  }

  for (const parent of parents) {
    const folders = await parent.folders().catch((error) => leaveOut(parent, error));
    for (const folder of folders) await add(folder).catch((error) => leaveOut(folder, error));
  }
  for (const [why, folders] of leftOut) {
    const labels = folders.map(({ label }) => label);
    const more = labels.length > NAMED ? ` and ${labels.length - NAMED} more` : "";
    const verb = labels.length > 1 ? "are" : "is";
    warn(`${labels.slice(0, NAMED).join(", ")}${more} ${verb} left out. ${why}`);
  }
  return skills;
}

/** A skill must not grant itself permissions, so its `allowed-tools` field is never read. */
async function readSkill(folder: ReadOnlyFolder): Promise<Skill> {
  const file = await folder.read("SKILL.md");
  if (!file) throw new Error("It has no SKILL.md.");
  const { header, field, body, bodyLine } = await parseFrontMatter(file.text);
  const description = field("description");
  if (!description) throw new Error("Its front matter has no description.");
  await refuseRestricted(header, folder);
  return { name: field("name") || folder.name, description, body, bodyLine, file, folder };
}

/** Other agents let an author restrict a skill. To load it regardless would go against that. */
async function refuseRestricted(header: string, folder: ReadOnlyFolder): Promise<void> {
  if (isSetOtherThan(header, "disable-model-invocation", /^(false|no|off|0)\b/i)) {
    throw new Error("It sets disable-model-invocation, and only the model loads skills here.");
  }
  if (isSetOtherThan(header, "disallowed-tools", /^\[\]/)) {
    throw new Error("It sets disallowed-tools, which is not enforced here.");
  }
  const agents = (await folder.folders()).find(({ name }) => name === "agents");
  const forCodex = (await agents?.read("openai.yaml"))?.text ?? "";
  if (isSetOtherThan(forCodex, "allow-implicit-invocation", /^(true|yes|on|1)\b/i)) {
    throw new Error("Its agents/openai.yaml lets only a person start it.");
  }
}

/** All that the model is told of the skills, until it loads one. */
export function catalogOf(skills: readonly Skill[]): string {
  return [
    "Skills are instructions for particular tasks. If one fits the task, first call load_skill:",
    ...skills.map(({ name, description }) => `- ${name}: ${description}`),
  ].join("\n");
}

/** The messages to send. If compaction has removed a loaded skill, the system prompt says so. */
export function remindOfSkills(
  { entries, messages }: History,
  skills: readonly Skill[],
): Message[] {
  const [system, ...rest] = messages;
  if (!system || skills.length === 0) return messages;

  const all = entries.flatMap((entry) => (entry.type === "message" ? entry.message : []));
  const loads = callsThatWorked(all).filter((call) => call.name === "load_skill");
  const inView = new Set(messages.filter(({ role }) => role === "tool").map(textOf));
  const reminders = skills.flatMap(({ name }) => {
    const last = loads.findLast(({ input }) => input.name === name);
    if (!last || inView.has(last.result)) return [];
    return `The skill ${name} was removed to save room. Load it again if you still need it.`;
  });
  return [{ role: "system", content: [textOf(system), ...reminders].join("\n") }, ...rest];
}
