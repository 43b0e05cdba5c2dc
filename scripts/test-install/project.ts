import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { onTestFinished } from "vitest";
import { ROOT } from "../build/folders.ts";

export interface Ran {
  readonly status: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** As in a user's own shell: without what pnpm and the test set-up have added. */
export function userEnvironment(): NodeJS.ProcessEnv {
  const added = /^(npm_(?!config_(registry|cache))|pnpm_|INIT_CWD|NODE_PATH|BYHAND_(WORK|ENV))/i;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !added.test(name)));
}

export function run(folder: string, program: string, args: string[]): Ran {
  const options = { cwd: folder, env: userEnvironment(), encoding: "utf8" } as const;
  // On Windows, npm and the commands that it installs are .cmd files, which only a shell starts.
  if (process.platform !== "win32" || program === process.execPath) {
    return spawnSync(program, args, options);
  }
  return spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(" "), {
    ...options,
    shell: true,
  });
}

/** Its standard output. Throws all that it printed if it fails. */
export function mustRun(folder: string, program: string, args: string[]): string {
  const { status, stdout, stderr } = run(folder, program, args);
  if (status === 0) return stdout;
  throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${stdout}${stderr}`);
}

export function newFolder(): string {
  return mkdtempSync(path.join(process.env.TEST_SCRATCH ?? tmpdir(), "install-"));
}

export const HEAD = mustRun(ROOT, "git", ["rev-parse", "HEAD"]).trim();

let packed: string | undefined;

/** Packs a fresh clone of HEAD, once, and returns the tarball's path. */
export function packHead(): string {
  packed ??= pack();
  return packed;
}

function pack(): string {
  const clone = newFolder();
  mustRun(clone, "git", ["clone", "--quiet", ROOT, "."]);
  mustRun(clone, "git", ["checkout", "--quiet", HEAD]);
  mustRun(clone, "npm", ["pack"]);
  const changes = mustRun(clone, "git", ["status", "--porcelain"]);
  if (changes) throw new Error(`Packing must leave the clone clean:\n${changes}`);
  const tarball = readdirSync(clone).find((file) => file.endsWith(".tgz"));
  if (!tarball) throw new Error("npm pack made no tarball.");
  return path.join(clone, tarball);
}

export function gitUrl(): string {
  return `git+${pathToFileURL(ROOT).href}#${HEAD}`;
}

export function install(project: string, source: string, ...flags: string[]): void {
  writeFileSync(path.join(project, "package.json"), '{ "type": "module" }');
  mustRun(project, "npm", ["install", "--no-audit", "--no-fund", ...flags, source]);
}

/** Runs an installed package's `serve` on a free port until the test ends, and gives its URL. */
export function servePractice(installed: string): Promise<string> {
  const args = [
    path.join(installed, "dist/cli/main.js"),
    "serve",
    "--provider=practice",
    "--port=0",
  ];
  return startServer(args);
}

/** The source of a stdio MCP server that needs no packages. */
export const JARS_SERVER = `
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method } = JSON.parse(line);
  const result = {
    "server/discover": { supportedVersions: ["2026-07-28"], capabilities: { tools: {} } },
    "tools/list": { tools: [{ name: "count", inputSchema: { type: "object" } }] },
    "tools/call": { content: [{ type: "text", text: "Twelve jars." }] },
  }[method];
  if (result) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
});`;

/** Node's arguments for an MCP server on the official SDK, from the checkout's root. */
export const SCALES = ["--import", "tsx", "packages/15-mcp/test/official-server.ts"];

/** Runs that server on a free port until the test ends, and gives its URL. */
export function serveScales(): Promise<string> {
  return startServer([...SCALES, "--http"]);
}

async function startServer(args: string[]): Promise<string> {
  const server = spawn(process.execPath, args, { cwd: ROOT, stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void server.kill());
  for await (const line of createInterface({ input: server.stdout })) {
    const url = /http:\S+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error("The server ended before it printed its URL.");
}

/** When each thing in a folder last changed, by its path. */
export function snapshot(folder: string): Record<string, number> {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => [
      file.replaceAll(path.sep, "/"),
      statSync(path.join(folder, file)).mtimeMs,
    ]),
  );
}

/** The hash of each file in a folder, by its path. */
export function hashes(folder: string): Record<string, string> {
  return Object.fromEntries(
    Object.keys(snapshot(folder))
      .filter((file) => statSync(path.join(folder, file)).isFile())
      .map((file) => {
        const bytes = readFileSync(path.join(folder, file));
        return [file, createHash("sha256").update(bytes).digest("hex")];
      }),
  );
}

/** Where npm has installed each package of a project. */
export function libraries(project: string): string[] {
  const lock = JSON.parse(readFileSync(path.join(project, "package-lock.json"), "utf8"));
  return Object.keys(lock.packages);
}
