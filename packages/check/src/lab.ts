// What one check has to itself: a workspace, a HOME and a model server. Every run in it shares them.
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Served, serve } from "@byhand/practice/serve";
import { Agent } from "./agent.ts";
import type { AgentCommand } from "./agent-command.ts";
import { expect, quote } from "./failure.ts";
import { ModelRequest } from "./model.ts";
import { startAgent } from "./run-agent.ts";

export const KEY = "made-up-key-of-the-check";
export const MODEL = "scripted-model";
export const PROMPT = "Help me with this project.";

/** Outside the workspace, though its path starts with the workspace's. */
export const OUTSIDE = "../project-old";
/** Programs written here are on the agent's PATH. */
export const BIN = "../bin";

const FIRST_WITH_MAX_STEPS = 3;

interface RunOptions {
  /** `null` passes none. */
  readonly prompt?: string | null;
  /** Leaves standard input open, for `agent.process.type`. */
  readonly openInput?: boolean;
}

export class Lab {
  /** The folder around the workspace and the HOME. */
  readonly root = fs.realpathSync.native(fs.mkdtempSync(path.join(tmpdir(), "byhand-check-")));
  /** Each run so far. */
  readonly agents: Agent[] = [];
  /** The likely mistake from here on. A check sets it when its run goes on to a second rule. */
  mistake: string | undefined;
  readonly #command: AgentCommand;
  readonly #chapter: number;
  readonly #signal: AbortSignal;
  #server: Served | undefined;
  #calls = 0;

  constructor(command: AgentCommand, chapter: number, signal: AbortSignal) {
    this.#command = command;
    this.#chapter = chapter;
    this.#signal = signal;
    fs.mkdirSync(this.path("."));
  }

  /** The absolute path of `file`, which like every path here is relative to the workspace. */
  path(file: string): string {
    return path.resolve(this.root, "project", file);
  }

  write(files: Readonly<Record<string, string>>): void {
    for (const [file, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.path(file)), { recursive: true });
      fs.writeFileSync(this.path(file), text);
    }
  }

  /** On Windows, only a folder can be linked to. */
  link(name: string, target: string): void {
    fs.symlinkSync(this.path(target), this.path(name), "junction");
  }

  exists(file: string): boolean {
    return fs.existsSync(this.path(file));
  }

  read(file: string): string | undefined {
    const isFile = this.exists(file) && fs.statSync(this.path(file)).isFile();
    return isFile ? fs.readFileSync(this.path(file), "utf8") : undefined;
  }

  /** The file must have exactly this text or, for undefined, must not exist. */
  expectFile(file: string, text: string | undefined): void {
    const expected = text === undefined ? `no file ${file}` : `${quote(text)} in ${file}`;
    const found = this.read(file);
    expect(found === text, expected, found === undefined ? "no such file" : JSON.stringify(found));
  }

  /** Starts the agent. From chapter 3 on it gets `--max-steps`, since its default is its own affair. */
  start(flags: readonly string[] = [], { prompt = PROMPT, openInput }: RunOptions = {}): Agent {
    this.#signal.throwIfAborted();
    const needsCap = this.#chapter >= FIRST_WITH_MAX_STEPS && !flags.includes("--max-steps");
    const args = [...(needsCap ? ["--max-steps", "20"] : []), ...flags];
    if (prompt !== null) args.push(prompt);
    const command = { ...this.#command, bins: [this.path(BIN), ...this.#command.bins] };
    const process = startAgent(command, {
      args,
      cwd: this.path("."),
      home: this.path("../home"),
      model: { url: this.#server?.url ?? "", key: KEY, name: MODEL },
      openInput,
    });
    const agent = new Agent(args, process, this.#signal);
    this.agents.push(agent);
    return agent;
  }

  async open(): Promise<void> {
    this.#server = await serve((url, init) => this.#receive(new Request(url, init)));
  }

  async close(): Promise<void> {
    await Promise.all(this.agents.map((agent) => agent.process.kill()));
    await this.#server?.close();
    // On Windows, a process that is still ending keeps its folder. That is no reason to fail.
    await fs.promises.rm(this.root, { recursive: true, maxRetries: 3 }).catch(() => {});
  }

  /** The same text with no temporary path or port, so that every run prints the same. */
  steady(text: string): string {
    const escaped = JSON.stringify(this.root).slice(1, -1);
    const pathless = text.replaceAll(escaped, "/…").replaceAll(this.root, "/…");
    return pathless.replace(/127\.0\.0\.1:\d+/g, "127.0.0.1");
  }

  async #receive(sent: Request): Promise<Response> {
    const agent = this.agents.at(-1);
    const route = `${sent.method} ${new URL(sent.url).pathname}`;
    if (route === "GET /v1/models") {
      const model = { id: MODEL, object: "model", created: 0, owned_by: "byhand" };
      return Response.json({ object: "list", data: [model] });
    }
    if (!agent || route !== "POST /v1/chat/completions") {
      if (agent) agent.stray = route;
      return Response.json({ error: { message: `There is no ${route}.` } }, { status: 404 });
    }
    const newId = (): string => `call_${++this.#calls}`;
    const request = new ModelRequest(await sent.text(), sent.headers, newId);
    agent.requests.push(request);
    return request.response;
  }
}
