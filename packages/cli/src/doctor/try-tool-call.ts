import { randomInt } from "node:crypto";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { createStage } from "@byhand/04-four-tools/stage.ts";
import { schemaOf, type Tool } from "@byhand/04-four-tools/tool.ts";
import { readFile } from "@byhand/04-four-tools/tools/read-file.ts";
import { type AgentEvent, typed, Workspace } from "@byhand/core";
import { colorsFor, EXIT, type Flags, openDriver } from "@byhand/terminal";
import { printFact, printLines } from "../screen.ts";

const FILE = "word.txt";
const PROMPT = `Read ${FILE} and tell me the word in it.`;

/** The model can learn a random word only by calling the tool, so saying it is proof. */
export async function tryToolCall(flags: Flags, folder: string): Promise<number> {
  const word = randomWord();
  await writeFile(path.join(folder, FILE), `${word}\n`);

  const driver = await openDriver(flags);
  if (!driver) return EXIT.interrupted;
  const { provider, model, baseUrl } = driver.connection;
  const inProcess = provider === "local" || provider === "practice";
  printFact("model", `${model} (${inProcess ? provider : `${provider}, ${baseUrl}`})`);
  printFact("prompt", `${PROMPT}\n`);

  const results: string[] = [];
  function onEvent(event: AgentEvent): void {
    if (event.type === "tool_result") results.push(event.text);
    driver?.onEvent(event);
  }
  const workspace = new Workspace(folder);
  const tools = [uncacheable(readFile)];
  const stage = createStage({ ...driver.connection, workspace, onEvent, tools });
  const { reason, answer, usage } = await driver.turn((signal) => stage.ask(PROMPT, signal));
  if (reason === "interrupted") return EXIT.interrupted;

  const { green, red } = colorsFor(process.stdout);
  const schemas = tools.map(schemaOf);
  const isDropped = results.length === 0 && wereDropped(schemas, usage.inputTokens);
  const fault = isDropped ? describeDropped(usage.inputTokens) : findFault(word, results, answer);
  if (fault) {
    printLines([
      "",
      `${red("✗")} ${fault}`,
      `You can choose another model with \`${typed("setup")}\`.`,
    ]);
    return EXIT.failed;
  }
  printLines(["", `${green("✓")} ${describeSuccess(model, word)}`]);
  return EXIT.answered;
}

function findFault(word: string, results: string[], answer: string): string | undefined {
  if (results.length === 0) {
    return "The model answered without calling read_file. From stage 02 on, it must call tools.";
  }
  if (!results.some((text) => text.includes(word))) {
    return `The model called a tool, but never managed to read ${FILE}.`;
  }
  if (!answer.toLowerCase().includes(word)) {
    return `The model read ${FILE}, but its answer lacks the word in it, "${word}".`;
  }
  return undefined;
}

// A server turns a request into text with the model's chat template. If that has no place for
// tools, llama.cpp leaves them out with no error, and only the count of input tokens shows it.

// A token holds about four characters of JSON, so this many leaves a wide margin.
const MOST_CHARACTERS_A_TOKEN = 7;
// The messages alone take more tokens than this, so a lower count is wrong, and proves nothing.
const FEWEST_BELIEVABLE = 25;

/** A random prefix defeats the prompt cache, whose tokens some servers leave out of the count. */
function uncacheable(tool: Tool): Tool {
  return { ...tool, description: `(${randomInt(1e9)}) ${tool.description}` };
}

/** Whether a request's input tokens are plainly too few to have included these tools. */
function wereDropped(schemas: readonly object[], inputTokens: number): boolean {
  const needed = JSON.stringify(schemas).length / MOST_CHARACTERS_A_TOKEN;
  return inputTokens >= FEWEST_BELIEVABLE && inputTokens < needed;
}

function describeDropped(inputTokens: number): string {
  return [
    `The server seems to have dropped the tools: ${inputTokens} tokens in are too few to hold them.`,
    "That happens when the model's chat template has no place for tools.",
    "Start it with one that has: for llama-server, --jinja --chat-template-file FILE.",
  ].join("\n");
}

function describeSuccess(model: string, word: string): string {
  const proof = `"${word}" came back through read_file`;
  if (model !== "practice") return `The model can call a tool: ${proof}.`;
  return [
    `The install works: ${proof}.`,
    "That is all this proves, since the practice model is not a language model.",
    `Choose a real one with \`${typed("setup")}\`.`,
  ].join("\n");
}

/** A pronounceable word, so that a small model can copy it. */
function randomWord(): string {
  const pick = (letters: string): string => letters.charAt(randomInt(letters.length));
  return Array.from({ length: 4 }, () => pick("bdfgklmnprstvz") + pick("aeiou")).join("");
}
