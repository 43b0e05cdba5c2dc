// An agent runs in its workspace and not in its own folder, so nothing in its command may be relative.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { parseJson, SettingsError } from "@byhand/core";
import { z } from "zod";

export interface AgentCommand {
  readonly program: string;
  readonly args: readonly string[];
  /** The `node_modules/.bin` folders to put first on its PATH. */
  readonly bins: readonly string[];
}

const Manifest = z.object({
  scripts: z.object({ start: z.string().trim().min(1) }),
  dependencies: z.record(z.string(), z.unknown()).default({}),
});

const OR_COMMAND = "give the agent's command after --, as in: -- python3 agent.py";
/** Node looks for the package after one of these from its working folder. */
const PRELOADS = ["--import", "--loader", "--require", "-r"];

/** DIR: the `start` script of the project in that folder. */
export function commandInFolder(dir: string): AgentCommand {
  const folder = path.resolve(dir);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SettingsError(`${dir} is not a folder.\nName a project's folder, or ${OR_COMMAND}`);
  }
  const file = path.join(folder, "package.json");
  const text = existsSync(file) ? readFileSync(file, "utf8").trimStart() : "";
  const manifest = Manifest.safeParse(parseJson(text)).data;
  if (!manifest) {
    const cause = `${dir} has no package.json with a "start" script.`;
    throw new SettingsError(`${cause}\nAdd one, or ${OR_COMMAND}`);
  }
  const { start } = manifest.scripts;
  if (/^\w+=|[&|;<>$`]/.test(start)) {
    throw new SettingsError(`The "start" script of ${dir} needs a shell.\nInstead, ${OR_COMMAND}`);
  }
  const missing = Object.keys(manifest.dependencies).find(
    (name) => !modulesAbove(folder).some((modules) => existsSync(path.join(modules, name))),
  );
  if (missing) throw new SettingsError(`${dir} lacks ${missing}. Run npm install in that folder.`);

  const words = start.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return commandOfWords(
    words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2")),
    folder,
  );
}

/** COMMAND: a program and its arguments, as they would be typed in the folder `from`. */
export function commandOfWords(typed: readonly string[], from = process.cwd()): AgentCommand {
  const words = typed.map((word) => absolute(word, from));
  const files = words.slice(1).filter((word) => path.isAbsolute(word));
  const folders = [...files.map((file) => path.dirname(file)), from];
  const modules = [...new Set(folders.flatMap(modulesAbove))];
  const bins = modules.map((folder) => path.join(folder, ".bin"));

  const [program, ...args] = withoutNpx(words, bins);
  if (!program) throw new SettingsError(`There is no command: ${OR_COMMAND}`);
  return { program, args: withPreloadsFound(args, modules), bins };
}

function absolute(word: string, from: string): string {
  const [, flag = "", name = ""] = /^(--[\w-]+=)?(.*)$/s.exec(word) ?? [];
  const file = path.resolve(from, name);
  if (name === "" || !existsSync(file)) return word;
  // A bare word such as `run` or `test` is more likely a subcommand than the folder of that name.
  return statSync(file).isFile() || /^\.|[\\/]/.test(name) ? flag + file : word;
}

function modulesAbove(folder: string): string[] {
  const parent = path.dirname(folder);
  const own = [path.join(folder, "node_modules")].filter((modules) => existsSync(modules));
  return parent === folder ? own : [...own, ...modulesAbove(parent)];
}

/** From the workspace, npx would not see a program that the project has installed. */
function withoutNpx(words: string[], bins: string[]): string[] {
  if (words[0] !== "npx") return words;
  const rest = words.slice(words.findIndex((word, index) => index > 0 && !word.startsWith("-")));
  const isInstalled = bins.some((bin) => existsSync(path.join(bin, rest[0] ?? "")));
  return isInstalled ? rest : words;
}

function withPreloadsFound(args: string[], modules: string[]): string[] {
  return args.map((word, index) => {
    const [, own = "", name = ""] = /^(--[\w-]+=)?(.*)$/s.exec(word) ?? [];
    const flag = own.slice(0, -1) || (args[index - 1] ?? "");
    const home = modules.find((folder) => existsSync(path.join(folder, name.split("/")[0] ?? "")));
    if (!PRELOADS.includes(flag) || !home) return word;
    try {
      const file = createRequire(home).resolve(name);
      return own + (["--import", "--loader"].includes(flag) ? pathToFileURL(file).href : file);
    } catch {
      // Node will say so itself, when the agent starts.
      return word;
    }
  });
}
