import {
  type Answer,
  type Confirmation,
  type Grant,
  hideSecrets,
  type Listener,
  type Question,
} from "@byhand/core";
import { colorsFor } from "./colors.ts";
import { counted } from "./counted.ts";
import { printStep } from "./print.ts";
import {
  CHOICES,
  type DrawnQuestion,
  drawConfirmation,
  drawQuestion,
  OFFERS,
  type Page,
  parseAnswer,
} from "./question.ts";
import { readAnswer } from "./type-ahead.ts";

/** The flag that would allow a tool's need without a question, if there is one. */
export type Allows = (need: Question["needs"][number], tool: string) => string | undefined;

const INTERRUPTED: Answer = { choice: "no", reason: "The user interrupted the run." };
// Rows kept free for the "not shown yet" warning, the choices and the answer, which may wrap.
const SPARE_ROWS = 6;
const SHORTEST_PAGE = 3;
const ONE_TOKEN = /^(Bearer )?[\w.-]+\[secret hidden\]$/;

/** Whether someone is there to see a question and to answer it. */
export const canAsk = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

export async function askUser(question: Question, signal?: AbortSignal): Promise<Answer> {
  const { offer } = question;
  const choices = offer ? OFFERS[offer].choices : CHOICES;
  return ask(drawQuestion(question, currentPage()), choices, signal, offer);
}

/** Throws if Ctrl-C is the answer, so that no further question follows. */
export async function askYesOrNo(question: Confirmation, signal?: AbortSignal): Promise<boolean> {
  signal?.throwIfAborted();
  const shown = { ...question, details: withoutTokens(question.details) };
  const { choice } = await ask(drawConfirmation(shown, currentPage()), "[y]es or [n]o", signal);
  signal?.throwIfAborted();
  return choice !== "no";
}

/**
 * Hides each variable or header that is one token and nothing else. Anywhere else, what looks like
 * a token could be the name of a program, a package or a host, which the user must see.
 */
export function withoutTokens(details: object): object {
  const hide = ([name, value]: [string, unknown]): [string, unknown] => {
    const shown = typeof value === "string" ? hideSecrets(value) : "";
    return [name, ONE_TOKEN.test(shown) ? shown : value];
  };
  const fields = Object.entries(details).map(([field, value]) => {
    const isNamed = value && (field === "env" || field === "headers");
    return [field, isNamed ? Object.fromEntries(Object.entries(value).map(hide)) : value];
  });
  return Object.fromEntries(fields);
}

export function currentPage(): Page {
  return { colors: colorsFor(process.stderr), width: process.stderr.columns || 80 };
}

async function ask(
  drawn: DrawnQuestion,
  choices: string,
  signal?: AbortSignal,
  offer?: Grant,
): Promise<Answer> {
  const { body, foot } = drawn;
  const { colors } = currentPage();
  // A screenful at a time, so that the start of a long diff cannot scroll away unread.
  const pageSize = Math.max(SHORTEST_PAGE, (process.stderr.rows || 24) - foot.length - SPARE_ROWS);

  let answer: Answer | undefined;
  while (!answer) {
    for (const row of [...body.splice(0, pageSize), ...foot]) printStep(row);
    if (body.length > 0) {
      printStep(colors.yellow(`  ${counted(body.length, "row")} not shown yet. Enter shows more.`));
    }
    const line = await readAnswer(`  ${choices}: `, signal);
    if (line === "interrupted") return INTERRUPTED;
    answer = line === "closed" ? { choice: "no" } : parseAnswer(line.text, offer);
  }
  return answer;
}

export function refuseUnasked(
  { tool, needs, offer }: Question,
  allows: Allows | undefined,
  onEvent: Listener,
): Answer {
  const flags = needs.map((need) => allows?.(need, tool));
  const hasFlag = flags.every(Boolean) && offer !== "unsandboxed";
  const cure = hasFlag ? `Add ${flags.join(" and ")} to allow it.` : "Run it in one.";
  const message = `${tool} needs your permission, and there is no terminal to ask in. ${cure}`;
  onEvent({ type: "notice", message });
  return { choice: "no", reason: "It needs the user's permission, and nobody could be asked." };
}
