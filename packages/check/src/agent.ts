// One run of the agent, as a check sees it. The check plays the model, one request at a time.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, expectIn, Failure, Hung, Stuck } from "./failure.ts";
import type { Call, ModelRequest } from "./model.ts";
import type { AgentProcess, Ending } from "./run-agent.ts";

export const ANSWER = "That is all there is to say.";

/** Long enough to start on a busy machine. Only an agent that is wrong ever takes it all. */
const PATIENCE_SECONDS = 20;
const MAX_REQUESTS = 200;

export class Agent {
  /** Its flags, then its prompt. */
  readonly args: readonly string[];
  readonly process: AgentProcess;
  /** All that it has sent, in order. */
  readonly requests: ModelRequest[] = [];
  /** Undefined while it runs. */
  ending: Ending | undefined;
  /** The last address it tried at which there is nothing. */
  stray: string | undefined;
  readonly #signal: AbortSignal;

  constructor(args: readonly string[], process: AgentProcess, signal: AbortSignal) {
    this.args = args;
    this.process = process;
    this.#signal = signal;
    void process.ended.then((ending) => {
      this.ending = ending;
    });
  }

  get stdout(): string {
    return this.process.output.stdout;
  }

  /** The requests that have no reply yet. */
  get waiting(): ModelRequest[] {
    return this.requests.filter(({ answer }) => answer === undefined);
  }

  /** Waits until `condition` holds, and says whether it did in time. */
  async until(condition: () => unknown, seconds = PATIENCE_SECONDS): Promise<boolean> {
    const deadline = performance.now() + seconds * 1000;
    for (;;) {
      this.#throwIfBroken();
      if (condition()) return true;
      if (performance.now() > deadline) return false;
      await sleep(5, undefined, { signal: this.#signal });
    }
  }

  /** The oldest request with no reply, or undefined if the agent ends without making one. */
  async requestOrEnd(): Promise<ModelRequest | undefined> {
    if (await this.until(() => this.ending ?? this.waiting[0])) {
      return this.ending ? undefined : this.waiting[0];
    }
    const got = `neither in ${PATIENCE_SECONDS} seconds, so the agent was stopped`;
    throw new (this.requests.length > 0 ? Hung : Stuck)("a request, or the agent's end", got);
  }

  /** The oldest request with no reply. It stays that until it gets one. */
  async request(): Promise<ModelRequest> {
    const request = await this.requestOrEnd();
    if (request) return request;
    const got = `none: ${this.#howItEnded()}${this.stray ? `, after ${this.stray}` : ""}`;
    if (this.requests.length > 0) throw new Failure("another request", got);
    throw new Stuck("a request to OPENAI_BASE_URL/chat/completions", got);
  }

  /** The same, which must offer that tool. */
  async offering(tool: string): Promise<ModelRequest> {
    const request = await this.request();
    if (request.tools.includes(tool)) return request;
    const wasOffered = this.requests.some(({ tools }) => tools.includes(tool));
    const mistake = wasOffered ? undefined : `Add the tool ${tool}, under exactly that name.`;
    throw new Failure(`${tool} among the tools`, request.tools.join(", ") || "no tools", mistake);
  }

  /** The model calls a tool that must be offered. Gives the result. */
  async call(name: string, args: Call["args"] = {}): Promise<string> {
    await this.offering(name);
    const [result = ""] = await this.calls([{ name, args }]);
    return result;
  }

  /** The model makes these calls in one reply, offered or not. Gives their results. */
  async calls(calls: readonly Call[]): Promise<string[]> {
    const ids = (await this.request()).reply({ calls });
    const next = await this.request();
    return ids.map((id) => {
      const result = next.resultOf(id);
      expect(result !== undefined, `a tool message with the tool_call_id ${id}`, "none");
      return result;
    });
  }

  /** Answers every request with `respond` until the agent ends. Gives its exit code. */
  async end(respond: (request: ModelRequest) => unknown): Promise<number | null> {
    for (let request = await this.requestOrEnd(); request; request = await this.requestOrEnd()) {
      await respond(request);
    }
    return this.ending?.code ?? null;
  }

  /** The model answers. The agent must print that, and exit with 0. */
  async finish(text = ANSWER): Promise<void> {
    await this.request();
    const code = await this.end((request) => request.reply({ text }));
    expect(code === 0, "exit code 0 after an answer", this.#howItEnded());
    expectIn(this.stdout, text, "standard output");
  }

  /** No request so far may contain this text. */
  expectNeverSent(text: string, what: string): void {
    const index = this.requests.findIndex(({ raw }) => raw.includes(text));
    expect(index < 0, `${what} in no request`, `"${text}" in request ${index + 1}`);
  }

  #howItEnded(): string {
    const code = this.ending?.code;
    return typeof code === "number" ? `the agent exited with code ${code}` : "the agent was killed";
  }

  #throwIfBroken(): void {
    if (this.ending?.problem) throw new Stuck("an agent that runs", this.ending.problem);
    if (this.requests.length > MAX_REQUESTS) {
      throw new Stuck("an agent that ends", `over ${MAX_REQUESTS} requests, so it was stopped`);
    }
    const fault = this.requests.find((request) => request.fault)?.fault;
    if (fault) throw new Failure("a request that a real server would accept", fault);
  }
}
