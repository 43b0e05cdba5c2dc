import {
  DEFAULT_WEIGHTS,
  DEFAULT_WEIGHTS_SIZE,
  findPlaces,
  hasWeights,
  type ModelSettings,
  PRESETS,
  SMOLLM3,
} from "@byhand/providers";
import { isCancel, password, select, text } from "@clack/prompts";
import { checkAndSave } from "./check-and-save.ts";
import { isSet } from "./saved.ts";

const output = process.stderr;

class Cancelled extends Error {}

/** A newcomer's first question. Enter starts at once and saves nothing. */
export async function offerSetup(): Promise<"declined" | "saved" | "interrupted"> {
  const answer = await select({
    output,
    message: "You have not chosen a model yet.",
    options: [
      {
        value: "start",
        label: "Start now on the practice model",
        hint: "fixed rules, no download",
      },
      { value: "choose", label: "Choose a real model first" },
    ],
  });
  if (isCancel(answer)) return "interrupted";
  output.write("\n");
  if (answer === "start") return "declined";

  const choice = await askForModel();
  return choice ? checkAndSave(choice) : "interrupted";
}

/** Gives `undefined` if the user presses Ctrl-C or Escape at any question. */
export async function askForModel(): Promise<ModelSettings | undefined> {
  try {
    const kind = await askKind();
    if (kind === "local" || kind === "practice") return { provider: kind };
    if (kind === SMOLLM3.name) return { provider: "local", model: kind };
    if (kind === "url") return await askServer();
    if (kind === "hosted") return await askHosted();
    return { provider: kind, model: await askModelName(kind) };
  } catch (error) {
    if (error instanceof Cancelled) return undefined;
    throw error;
  }
}

function askKind(): Promise<string> {
  const cost = (weights: string, size: string): string =>
    hasWeights(weights, findPlaces().home) ? "already downloaded" : `downloads ${size}, once`;
  const small = cost(DEFAULT_WEIGHTS, DEFAULT_WEIGHTS_SIZE);
  const smollm3 = cost(SMOLLM3.weights, SMOLLM3.size);
  const options = [
    { value: "local", label: `A small model on this computer (free; ${small})` },
    { value: SMOLLM3.name, label: `SmolLM3, the book's model (free; ${smollm3})` },
    { value: "ollama", label: "Ollama" },
    { value: "lmstudio", label: "LM Studio" },
    { value: "hosted", label: "A hosted provider (needs a key)" },
    { value: "url", label: "Another server, by its URL" },
    { value: "practice", label: "The practice model (fixed rules, not a language model)" },
  ];
  return answerTo(select({ output, message: "Which model should answer?", options }));
}

async function askHosted(): Promise<ModelSettings> {
  const options = [...PRESETS].flatMap(([value, { keyName }]) => (keyName ? [{ value }] : []));
  const provider = await answerTo(select({ output, message: "Which provider?", options }));
  const keyName = PRESETS.get(provider)?.keyName ?? "";
  const known = await isSet(keyName);
  const apiKey = await answerTo(
    password({
      output,
      message: known ? `Your key (Enter keeps the one in ${keyName})` : "Your key",
      validate: (key) => (known || key?.trim() ? undefined : `${provider} needs a key.`),
    }),
  );
  return { provider, apiKey: apiKey || undefined, model: await askModelName(provider) };
}

async function askServer(): Promise<ModelSettings> {
  const baseUrl = await answerTo(
    text({
      output,
      message: "Its base URL",
      placeholder: "http://localhost:8080/v1",
      validate: (url = "") =>
        /^\s*https?:\/\/\S/.test(url) ? undefined : "Start it with http:// or https://.",
    }),
  );
  const apiKey = await answerTo(password({ output, message: "Its key (Enter if it has none)" }));
  return { baseUrl, apiKey: apiKey || undefined, model: await askModelName("") };
}

/** The default name is not saved, so that a later release can replace a retired model. */
async function askModelName(provider: string): Promise<string | undefined> {
  const fallback = PRESETS.get(provider)?.model ?? "the first that the server lists";
  const message = `Which model? (Enter for ${fallback})`;
  return (await answerTo(text({ output, message }))) || undefined;
}

async function answerTo(question: Promise<string | symbol | undefined>): Promise<string> {
  const answer = await question;
  if (isCancel(answer)) throw new Cancelled();
  return typeof answer === "string" ? answer.trim() : "";
}
