// The entry point `@byhand/terminal/question`. It needs nothing of Node, so a browser can use it.
import {
  type Answer,
  type Change,
  type Confirmation,
  type Grant,
  isObject,
  type Pending,
  parseJson,
  type Question,
} from "@byhand/core";
import type { Colors } from "./colors.ts";
import { counted } from "./counted.ts";
import { diffOf, type Line } from "./diff.ts";
import { quoted, visible, wrap } from "./visible.ts";

/** A permission prompt as screen rows. Each starts with a margin, so content cannot fake a row. */
export interface DrawnQuestion {
  /** What the tool wants, with the whole diff or all the arguments. */
  readonly body: string[];
  /** The question itself. It repeats the path and the counts, as the body may scroll away. */
  readonly foot: string[];
}

export interface Page {
  readonly colors: Colors;
  readonly width: number;
}

export const CHOICES = "[y]es, [a]lways for this tool, [n]o, or no and a reason";

const OUTSIDE = " It acts outside the workspace. It has your rights, and no sandbox.";

/** What a yes means when a question offers more, and the answers that it then takes. */
export const OFFERS: Record<Grant, { readonly question: string; readonly choices: string }> = {
  write: {
    question: "Run it in the sandbox? A yes lets it change or delete files in the workspace.",
    choices: "[y]es, [r]ead-only, [a]lways read-only, [n]o, or no and a reason",
  },
  unsandboxed: {
    question: "Run it OUTSIDE the sandbox? It could read, change and send any file of yours.",
    choices: "[y]es this once, [n]o, or no and a reason",
  },
};

export function drawQuestion(question: Question, page: Page): DrawnQuestion {
  const call = drawCall(question, page);
  if (!question.change) return call;
  const diff = drawChange(visible(question.tool), question.change, page);
  if (!question.needs.includes("external")) return diff;
  // A diff does not show what is sent elsewhere, and a yes would allow that too.
  return { body: [...call.body, ...diff.body], foot: [...diff.foot, ...call.foot] };
}

/** The question of a paused run, as it would have been asked. */
export function drawPending({ name, arguments: json, ...asked }: Pending, page: Page): string[] {
  const input = parseJson(json);
  const { body, foot } = drawQuestion(
    { tool: name, input: isObject(input) ? input : {}, ...asked },
    page,
  );
  return [...body, ...foot];
}

/** A change that has been made. */
export function drawDiff(change: Change, page: Page): string[] {
  const { rows, counts } = rowsOf(change, page);
  return [...heading("┌", quoted(change.path), page), ...rows, ...heading("└", `${counts}.`, page)];
}

function drawCall({ tool, needs, input, offer }: Question, page: Page): DrawnQuestion {
  const warning = needs.includes("external") ? OUTSIDE : "";
  const title = `${tool} wants to run, and needs: ${needs.join(", ")}`;
  const question = offer ? OFFERS[offer].question : `Run ${tool} with these arguments?${warning}`;
  return drawConfirmation({ title, details: input, question }, page);
}

export function drawConfirmation(confirmation: Confirmation, page: Page): DrawnQuestion {
  const lines = JSON.stringify(confirmation.details, null, 2).split("\n");
  return {
    body: [
      ...heading("┌", visible(confirmation.title), page),
      ...lines.flatMap((line) => drawLine({ sign: " ", text: visible(line) }, 0, page)),
    ],
    foot: heading("└", visible(confirmation.question), page),
  };
}

/** Gives `undefined` for anything but a clear answer. An empty line is not one. */
export function parseAnswer(typed: string, offer?: Grant): Answer | undefined {
  if (/^y(es)?$/i.test(typed)) return { choice: "yes", ...(offer && { grant: offer }) };
  if (offer === "write" && /^r(ead-only)?$/i.test(typed)) return { choice: "yes" };
  if (offer !== "unsandboxed" && /^a(lways)?$/i.test(typed)) return { choice: "always" };
  const no = /^no?(?:[\s,.:;!]+(.*))?$/is.exec(typed);
  if (!no) return undefined;
  return no[1] ? { choice: "no", reason: `The user said no: ${no[1]}` } : { choice: "no" };
}

function drawChange(tool: string, change: Change, page: Page): DrawnQuestion {
  const { rows, counts } = rowsOf(change, page);
  const action = `${change.before === undefined ? "create" : "change"} ${quoted(change.path)}`;
  return {
    body: [...heading("┌", `${tool} wants to ${action}`, page), ...rows],
    foot: heading("└", `Let it ${action}? ${counts}.`, page),
  };
}

function rowsOf(change: Change, page: Page): { rows: string[]; counts: string } {
  const { lines, added, removed } = diffOf(change);
  const digits = String(lines.reduce((most, { number = 0 }) => Math.max(most, number), 0)).length;
  const rows = lines.flatMap((line) => drawLine(line, digits, page));
  return { rows, counts: `${counted(added, "line")} added, ${removed} removed` };
}

function heading(corner: string, text: string, { colors, width }: Page): string[] {
  return wrap(text, width - 2).map(
    (row, index) => `${colors.cyan(index === 0 ? corner : "┆")} ${colors.bold(row)}`,
  );
}

function drawLine({ sign, number, text }: Line, digits: number, { colors, width }: Page): string[] {
  const color = { "+": colors.green, "-": colors.red, " ": String }[sign ?? " "];
  return wrap(sign ? text : `⟨${text}⟩`, width - digits - 5).map((row, index) => {
    const label = String(index === 0 ? (number ?? "") : "").padStart(digits);
    const margin = `${colors.cyan(index === 0 ? "│" : "┆")} ${colors.dim(label)}`;
    return `${margin} ${sign ? color(`${sign} ${row}`) : colors.dim(`  ${row}`)}`;
  });
}
