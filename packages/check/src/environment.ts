import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";

export interface Surroundings {
  /** The workspace. */
  readonly cwd: string;
  /** A fresh folder, to be its HOME. It is made if it is missing. */
  readonly home: string;
  readonly model: { readonly url: string; readonly key: string; readonly name: string };
}

/** Keys, other models, proxies and their certificates, and what npm tells a script about its own folder. */
const WITHHELD = [
  /(^|_)(API_?KEY|KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS?|PROXY)(_|$)/i,
  /^(BYHAND|OPENAI|ANTHROPIC|AZURE|AWS|GEMINI|GOOGLE|OLLAMA|OPENROUTER|HF)_/i,
  /^(npm_.*|INIT_CWD|FORCE_COLOR|NODE_EXTRA_CA_CERTS|PATH)$/i,
];

/** Where compilers, interpreters and their libraries are installed, under the real home. */
const TOOLCHAINS = [
  ...[".npm", ".volta", ".nvm", ".bun", ".deno", ".cache/deno", "Library/Caches/deno"],
  ...[".local/lib", "Library/Python", ".pyenv", ".cache/uv", ".local/share/uv"],
  ...[".rustup", ".cargo", "go", ".cache/go-build", "Library/Caches/go-build"],
  ...[".rbenv", ".gem", ".local/share/gem", ".m2", ".gradle", ".nuget", ".dotnet"],
  ...[".asdf", ".tool-versions", ".local/share/mise", ".config/mise"],
];

/** Makes the fresh home, with a link to each toolchain so that the agent can still start. */
export function makeHome(home: string): void {
  mkdirSync(home, { recursive: true });
  for (const place of TOOLCHAINS) {
    const [real, link] = [path.join(homedir(), place), path.join(home, place)];
    if (!existsSync(real) || existsSync(link)) continue;
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(real, link, "junction");
  }
}

export function environmentOf(
  { cwd, home, model }: Surroundings,
  bins: readonly string[],
): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !WITHHELD.some((pattern) => pattern.test(name)),
  );
  return {
    ...Object.fromEntries(inherited),
    // The checks' commands are Node scripts, whatever the agent is written in.
    PATH: [...bins, process.env.PATH, path.dirname(process.execPath)].join(path.delimiter),
    PWD: cwd,
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: path.join(home, ".config"),
    XDG_CACHE_HOME: path.join(home, ".cache"),
    XDG_DATA_HOME: path.join(home, ".local", "share"),
    XDG_STATE_HOME: path.join(home, ".local", "state"),
    BYHAND_HOME: path.join(home, ".byhand"),
    // Or a stage of the course would find a real key in the course's own .env.
    BYHAND_ENV_FILE: path.join(home, ".byhand", ".env"),
    OPENAI_BASE_URL: model.url,
    OPENAI_API_KEY: model.key,
    OPENAI_MODEL: model.name,
    NO_PROXY: "127.0.0.1,localhost",
    NO_COLOR: "1",
    npm_config_offline: "true",
  };
}
