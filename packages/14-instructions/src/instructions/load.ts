import { type Message, textOf } from "@byhand/01-chat/messages.ts";
import { gapsIn } from "@byhand/04-four-tools/tools/read-file.ts";
import type { Access } from "@byhand/06-permissions/permissions.ts";
import {
  byteLength,
  cutText,
  foldersDownTo,
  foldersFromTop,
  type Listener,
  messageOf,
  ReadOnlyFolder,
  roomForEach,
  type TextFile,
  type Workspace,
  withImports,
} from "@byhand/core";
import { catalogOf, findSkills, type Skill, type Warn } from "./skills.ts";

export interface InstructionSettings {
  /** `false` reads no AGENTS.md and no skills. */
  readonly instructions?: boolean;
  /** Holds the user's own AGENTS.md and skills, which go with them to every project. */
  readonly userFolder?: string;
  /** The user's home folder, where installers put the skills that all their agents share. */
  readonly sharedHome?: string;
  readonly contextSize?: number;
  readonly workspace: Workspace;
  readonly onEvent: Listener;
}

interface Instructions {
  /** Text for the end of the system prompt. */
  readonly sections: readonly string[];
  readonly skills: readonly Skill[];
  readonly skillFolders: readonly ReadOnlyFolder[];
  readonly folderRules?: FolderRules;
}

/** Text for the end of a result about this file: the instructions of the folders that it is in. */
export type FolderRules = (file: string, messages: readonly Message[]) => Promise<string>;

const NONE: Instructions = { sections: [], skills: [], skillFolders: [] };
const SKILL_FOLDERS = [".agents/skills", ".claude/skills"];
const MAX_BYTES = 32 * 1024;

export async function loadInstructions(
  setup: InstructionSettings,
  { rules }: Access,
): Promise<Instructions> {
  // No tool call reads these files, so the permission check never sees them. Apply its rule here.
  if (setup.instructions === false || rules.read !== "allow") return NONE;

  const { workspace, userFolder, sharedHome, contextSize = Infinity, onEvent } = setup;
  const warn = (message: string): void => onEvent({ type: "notice", message });
  const opened = workspace.including(SKILL_FOLDERS);
  const project = (name: string): ReadOnlyFolder => ReadOnlyFolder.inside(opened, name);
  const user = (name: string): ReadOnlyFolder[] =>
    userFolder ? [ReadOnlyFolder.atHome(userFolder, "BYHAND_HOME", name)] : [];
  const shared = (name: string): ReadOnlyFolder[] =>
    sharedHome ? [ReadOnlyFolder.atHome(sharedHome, "~", name)] : [];

  // Compaction never shortens the system prompt, so limit it. A token is about four bytes, so
  // `contextSize` bytes take a quarter of the window.
  const maxBytes = Math.min(MAX_BYTES, contextSize);
  const files = await readAgentsFiles([...user("."), ...foldersFromTop(opened)], maxBytes, warn);
  const folderRules = createFolderRules(setup, files, Math.floor(maxBytes / 2));
  const own = [...user("skills"), ...SKILL_FOLDERS.flatMap(shared)];
  const parents = rules.tools ? [...SKILL_FOLDERS.map(project), ...own] : [];
  const skills = await findSkills(parents, Math.floor(maxBytes / 2), warn);

  const loaded = { files: files.map(({ path }) => path), skills: skills.map(({ name }) => name) };
  if (files.length + skills.length > 0) onEvent({ type: "instructions", ...loaded });
  const sections = files.map(sectionFor);
  if (skills.length === 0) return { ...NONE, sections, folderRules };
  // A skill of the user's own may be a link, and so lie outside its parent.
  const linkable = skills.map(({ folder }) => folder).filter(({ inProject }) => !inProject);
  const skillFolders = [...linkable, ...parents];
  return { sections: [...sections, catalogOf(skills)], skills, skillFolders, folderRules };
}

/** These go in a result, since a change to the system prompt would lose the prompt cache. */
function createFolderRules(
  { workspace, onEvent }: InstructionSettings,
  inPrompt: readonly TextFile[],
  maxBytes: number,
): FolderRules {
  const warned = new Set<string>();
  function warnOnce(message: string): void {
    if (!warned.has(message)) onEvent({ type: "notice", message });
    warned.add(message);
  }
  // Compaction cuts the end off a result, so a file whose last line is there is still whole.
  const endOf = (path: string): string => `\n[End of ${path}]`;

  return async (file, messages) => {
    const found = await readAgentsFiles(await foldersDownTo(workspace, file), maxBytes, warnOnce);
    const results = messages.filter(({ role }) => role === "tool").map(textOf);
    const isKnown = (path: string): boolean =>
      path === file ||
      inPrompt.some((sent) => sent.path === path) ||
      results.some((result) => result.includes(endOf(path)));
    const files = found.filter(({ path }) => !isKnown(path));
    if (files.length === 0) return "";
    onEvent({ type: "instructions", files: files.map(({ path }) => path), skills: [] });
    return files.map((each) => `\n\n${sectionFor(each)}${endOf(each.path)}`).join("");
  };
}

/** The instructions of each folder that has some, in at most `maxBytes` between them. */
async function readAgentsFiles(
  folders: readonly ReadOnlyFolder[],
  maxBytes: number,
  warn: Warn,
): Promise<TextFile[]> {
  const files: TextFile[] = [];
  for (const folder of folders) {
    const file = (await read(folder, "AGENTS.md", warn)) ?? (await read(folder, "CLAUDE.md", warn));
    for (const each of file ? await withImports(file, folder, warn) : []) {
      if (!files.some(({ path }) => path === each.path)) files.push(each);
    }
  }

  const room = roomForEach(files, maxBytes);
  return files.map((file) => {
    for (const gap of gapsIn(file)) warn(`${file.path}: ${gap}`);
    const size = byteLength(file.text);
    if (size <= room) return file;
    warn(`${file.path} is too long: only the first ${room} of its ${size} bytes are sent.`);
    return { ...file, text: cutText(file.text, room), cut: true };
  });
}

async function read(
  folder: ReadOnlyFolder,
  name: string,
  warn: Warn,
): Promise<TextFile | undefined> {
  try {
    const file = await folder.read(name);
    if (!file?.text.trim()) return undefined;
    return { ...file, text: file.text.trim() };
  } catch (error) {
    warn(`${folder.labelOf(name)} is left out. ${messageOf(error)}`);
    return undefined;
  }
}

function sectionFor({ path, text, cut }: TextFile): string {
  const heading = `Follow these instructions from ${path}, unless the user says otherwise:`;
  return `${heading}\n${text}${cut ? "\n[The rest of this file is left out.]" : ""}`;
}
