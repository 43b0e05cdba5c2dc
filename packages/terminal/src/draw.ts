// The entry point `@byhand/terminal/draw`. The site draws its transcripts with it too.
import { type AgentEvent, type Listener, type StopReason, splitLines, typed } from "@byhand/core";
import type { Colors } from "./colors.ts";
import { counted } from "./counted.ts";
import { drawUndo } from "./draw-undo.ts";
import { createLive } from "./live.ts";
import { oneLine, plain } from "./plain.ts";
import { drawDiff, drawPending } from "./question.ts";

export interface Screen {
  readonly colors: Colors;
  readonly width: number;
  /** Prints whole lines that are not the answer, such as a tool call or a notice. */
  step(lines: string): void;
  answer(text: string): void;
  /** Prints part of a line. A screen that has this is shown each reply as it arrives. */
  readonly write?: (text: string) => void;
}

type EventOf<Type> = Extract<AgentEvent, { type: Type }>;

const RESULT_LINES = 6;

const FROM_CACHE = "From the cache: no request, and no tokens. Add --no-cache to ask afresh.";

const PRACTICE_NOTICE = [
  "The practice model is not a language model: it follows a few fixed rules.",
  `For a real one, add --provider local, or run \`${typed("setup")}\`.`,
].join("\n");

const WHY_STOPPED: Record<Exclude<StopReason, "answered">, string> = {
  another_call: "the model wants another file, and this stage runs only one call.",
  max_steps: "the model was still working at the step cap. Allow more with --max-steps.",
  circles: "the model kept repeating a call that gave the same result. Reword your prompt.",
  context_full:
    "even compacted, this would not fit the context. Ask for less, or give a larger --context-size.",
  length: "the reply was cut off at the model's length limit. Ask for less at a time.",
  empty: "the model sent an empty reply. Ask again, or choose another model.",
  refusal: "the model refused to answer.",
  content_filter: "the provider's content filter blocked the reply.",
  call_as_text:
    "this model cannot call tools: it wrote a call as text, so nothing was run. Choose another.",
  interrupted: "you interrupted it.",
  invalid_output:
    "the model gave no answer that fits the schema. Make it simpler, or choose another model.",
  not_fixed: "nothing was fixed.",
  paused: "this call waits for your answer.",
};

const WITHDRAWN = "↑ Withdrawn: that text is no part of the answer.";

export function createDrawer(screen: Screen): Listener {
  // A reply's text is the answer unless a call follows it, which only a later event tells.
  let replyText = "";
  let wasStreamed = false;
  let isCached = false;
  let subagent: Listener | undefined;
  let context: EventOf<"context"> | undefined;
  let session: string | undefined;
  let previous: AgentEvent["type"] | undefined;
  const live = screen.write && createLive(screen.write, screen.colors);

  /** Whether `text` is what was streamed. Other text cannot be erased, so is marked withdrawn. */
  function endStream(text: string): boolean {
    const shown = live?.take();
    if (shown && shown !== text) screen.step(screen.colors.yellow(WITHDRAWN));
    return shown === text;
  }

  return (event) => {
    const followsStep = previous === "tool_result" || previous === "notice";
    previous = event.type;
    if (event.type === "text" || event.type === "reasoning") {
      if (live && followsStep) screen.step("");
      return live?.add(event.type, event.text);
    }
    live?.endLine();
    if (event.type === "retry" || event.type === "done" || event.type === "error") endStream("");

    switch (event.type) {
      case "start":
        return drawStart(screen, event);
      case "session":
        session = event.id;
        return drawSession(screen, event);
      case "instructions":
        return drawInstructions(screen, event);
      case "mcp":
        return drawServers(screen, event);
      case "cached":
        isCached = true;
        return;
      case "context":
        context = event;
        return;
      case "subagent":
        subagent ??= createDrawer(indent(screen));
        return subagent(event.event);
      case "compacted":
        return drawCompacted(screen, event);
      case "undo":
        return drawUndo(screen, event);
      case "notice":
        return screen.step(screen.colors.yellow(plain(event.message)));
      case "traffic":
        return drawTraffic(screen, event);
      case "reply":
        replyText = event.text;
        wasStreamed = endStream(replyText);
        return;
      case "tool_call":
        if (replyText && !wasStreamed) screen.step(screen.colors.dim(plain(replyText)));
        replyText = "";
        return drawCall(screen, event);
      case "tool_result":
        return drawResult(screen, event);
      case "retry":
        return drawRetry(screen, event);
      case "done":
        drawEnd(screen, event, wasStreamed && replyText === event.answer);
        drawHowToAnswer(screen, event, session);
        if (event.steps > 0) drawCost(screen, event, isCached, context);
        drawRefused(screen, event);
        replyText = "";
        wasStreamed = false;
        isCached = false;
        return;
      case "error":
        return screen.step(`${screen.colors.red("✗")} ${plain(event.message)}`);
    }
  };
}

/** With no `write`, so a subagent's answer is shown only once: as the result of its call. */
function indent({ colors, width, step }: Screen): Screen {
  const margin = `  ${colors.dim("┊")} `;
  const print = (text: string): void => step(text.replace(/^/gm, margin));
  return { colors, width: width - 4, step: print, answer: print };
}

function drawStart({ step, colors }: Screen, event: EventOf<"start">): void {
  step(colors.dim(`workspace  ${plain(event.workspace)}`));
  const provider = event.provider === event.model ? "" : ` (${event.provider})`;
  step(colors.dim(`model      ${plain(event.model)}${provider}`));
  // Test the model's name, not the provider's: `byhand serve` can put it behind a URL.
  if (event.model === "practice") step(colors.yellow(PRACTICE_NOTICE));
  step("");
}

function drawSession({ step, colors, width }: Screen, session: EventOf<"session">): void {
  const { id, prompt, answer, unanswered } = session;
  const facts = { session: id, "you asked": prompt, "it said": answer, unanswered };
  for (const [name, text] of Object.entries(facts)) {
    if (text) step(colors.dim(name.padEnd(11) + oneLine(text, Math.max(20, width - 12))));
  }
  if (unanswered) step(colors.yellow("That last prompt will be sent again, with your next one."));
  step("");
}

function drawInstructions({ step, colors }: Screen, event: EventOf<"instructions">): void {
  for (const [name, list] of Object.entries({ loaded: event.files, skills: event.skills })) {
    if (list.length > 0) step(colors.dim(name.padEnd(11) + oneLine(list.join(", "), 400)));
  }
  step("");
}

function drawServers({ step, colors }: Screen, { servers }: EventOf<"mcp">): void {
  for (const { name, tools, tokens } of servers) {
    const cost = `${counted(tools.length, "tool")}, about ${tokens} tokens in each request`;
    step(colors.dim(`MCP server ${oneLine(name, 64)}: ${cost}`));
  }
  step("");
}

function drawCall({ step, colors }: Screen, call: EventOf<"tool_call">): void {
  const name = colors.bold(oneLine(call.name, 64));
  step(`${colors.cyan("●")} ${name} ${oneLine(call.arguments, 160)}`);
}

function drawResult({ step, colors, width }: Screen, result: EventOf<"tool_result">): void {
  const color = { success: colors.dim, partial: colors.yellow, error: colors.red }[result.status];
  const lines = splitLines(result.text);
  // The last line stays, because that is where a cut result says so.
  if (lines.length > RESULT_LINES + 2) {
    const hidden = lines.length - RESULT_LINES - 1;
    lines.splice(RESULT_LINES, hidden, `… ${hidden} more lines`);
  }
  const drawn = lines.map((line) => {
    const isNotice = result.status === "error" || line.startsWith("[");
    return `  ${colors.dim("│")} ${color(oneLine(line, isNotice ? 400 : Math.max(20, width - 6)))}`;
  });
  if (drawn.length > 0) step(drawn.join("\n"));
}

function drawRetry({ step, colors }: Screen, { cause, waitMs }: EventOf<"retry">): void {
  const seconds = Math.round(waitMs / 1000);
  step(colors.yellow(`↻ ${oneLine(cause, 500)}`));
  step(colors.dim(seconds > 0 ? `  Trying again in ${seconds} s.` : "  Trying again."));
}

function drawCompacted({ step, colors }: Screen, event: EventOf<"compacted">): void {
  const what = event.how === "mask" ? "Old results masked" : "Conversation summarised";
  step(colors.cyan(`↓ ${what}: from about ${event.before} tokens to ${event.after}.`));
}

function drawEnd(screen: Screen, done: EventOf<"done">, isAnswerShown: boolean): void {
  const { step, colors } = screen;
  const { reason, answer, steps } = done;
  if (steps > 1 && !isAnswerShown) step("");
  const changes = done.changes?.flatMap((change) => drawDiff(change, screen)) ?? [];
  const questions = done.pending?.flatMap((pending) => drawPending(pending, screen)) ?? [];
  for (const row of [...changes, ...questions]) step(row);
  if (answer && !isAnswerShown) screen.answer(plain(answer));
  if (reason !== "answered") step(colors.yellow(`Stopped: ${WHY_STOPPED[reason]}`));
}

function drawHowToAnswer(
  { step }: Screen,
  { pending = [] }: EventOf<"done">,
  session?: string,
): void {
  const resume = session ? `--resume ${session}` : "--continue";
  for (const { id } of pending) {
    step("To answer later, run the same command with one of these in place of the prompt:");
    step(`  ${resume} --approve ${plain(id)}\n  ${resume} --deny ${plain(id)}`);
  }
}

function drawCost(
  { step, colors }: Screen,
  { steps, usage }: EventOf<"done">,
  isCached: boolean,
  context?: EventOf<"context">,
): void {
  const { inputTokens, outputTokens, cachedTokens } = usage;
  const cached = cachedTokens ? ` (${cachedTokens} cached)` : "";
  const facts = [
    counted(steps, "request"),
    // Some servers report no token usage.
    inputTokens + outputTokens > 0 && `${inputTokens} tokens in${cached}, ${outputTokens} out`,
    context && `context ${Math.round((100 * context.used) / context.size)}% full`,
  ];
  step("");
  step(isCached ? colors.yellow(FROM_CACHE) : colors.dim(facts.filter(Boolean).join(" · ")));
}

/** Last, because the model's answer may read as if all the work was done. */
function drawRefused({ step, colors }: Screen, { refused }: EventOf<"done">): void {
  if (!refused) return;
  const calls = refused.map(
    (call) => `  ${oneLine(call.name, 64)} ${oneLine(call.arguments, 160)}`,
  );
  const title = `Not done: ${counted(calls.length, "call")} needed permission, and nobody could be asked.`;
  step(colors.yellow([title, ...calls].join("\n")));
}

function drawTraffic({ step, colors }: Screen, traffic: EventOf<"traffic">): void {
  step(colors.cyan(`${traffic.direction === "request" ? "→" : "←"} ${plain(traffic.line)}`));
  step(plain(prettyJson(traffic.body)));
}

function prettyJson(body: string): string {
  try {
    return JSON.stringify(JSON.parse(body), null, 2);
  } catch {
    return body;
  }
}
