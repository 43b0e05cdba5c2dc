import { SettingsError, typed } from "@byhand/core";
import { DEFAULT_WEIGHTS, hasWeights, namesWeights } from "@byhand/local";
import { readEnvFile, type Variables } from "./env-file.ts";
import { findPlaces } from "./places.ts";
import { PRESETS, type Preset } from "./presets.ts";
import { checkWire, type Wire } from "./wires/names.ts";

/** The settings that shape a reply. */
export interface Tuning {
  /** From 0 to 2. The lower it is, the less replies vary. */
  readonly temperature?: number;
  /** The most tokens in one reply. */
  readonly maxTokens?: number;
  /** `required` and a name apply only to the first reply to a prompt, or a run could never end. */
  readonly toolChoice?: "auto" | "none" | "required" | { readonly name: string };
}

/** What a user asks for, by flag or in code. */
export interface ModelSettings extends Tuning {
  readonly provider?: string;
  readonly model?: string;
  readonly baseUrl?: string;
  readonly apiKey?: string;
  /** The format of requests and replies. The default is the provider's best. */
  readonly wire?: Wire;
  /** Seconds to wait for one reply. */
  readonly timeout?: number;
  /** The context window to ask Ollama for, in tokens. */
  readonly contextSize?: number;
  /** Sent with every request. Their values are hidden, as the key is. */
  readonly headers?: Readonly<Record<string, string>>;
}

/** Where requests will go, from the flags, the environment and `.env` together. */
export interface Target extends Preset {
  /** A preset's name, or `custom` for a bare URL. */
  readonly provider: string;
  /** No setting named a provider. */
  readonly isDefault?: boolean;
  readonly keyName: string;
  readonly apiKey?: string;
  /** Anthropic demands this with a key that is not tied to one workspace. */
  readonly workspaceId?: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly wire: Wire;
  readonly timeout: number;
  /** If Ollama's own route is used: the context window that it is asked for. */
  readonly ollamaContext?: number;
}

// Long enough for a small model on a slow processor to read a page of text.
const DEFAULT_TIMEOUT = 300;
const MAX_TIMEOUT = 86_400;

export async function chooseTarget(settings: ModelSettings): Promise<Target> {
  const { envFile, home } = findPlaces();
  const saved = await readEnvFile(envFile);

  const asked = mergeSources([settings, settingsIn(process.env), settingsIn(saved)]);
  const provider = asked.provider ?? defaultProvider(asked, home);
  const preset = presetFor(provider, asked);
  const baseUrl = toBaseUrl(asked.baseUrl ?? preset.baseUrl);
  // A custom base URL may be a gateway, so the preset's list of wire formats no longer applies.
  const { wires, messagesUrl }: Partial<Preset> = baseUrl === preset.baseUrl ? preset : {};
  const wire = settings.wire ?? preset.wires?.[0] ?? "chat";
  checkWire({ provider, wires }, wire);

  const { keyName, apiKey } = chooseKey(preset, asked, settings, saved);
  if (preset.keyName && !apiKey) {
    throw new SettingsError(
      `${provider} needs a key, and ${keyName} is not set.\nPut it in ${envFile}, or run \`${typed("setup")}\`.`,
    );
  }
  checkHeaderValue(keyName, apiKey);
  const model = provider === "practice" ? preset.model : (asked.model ?? preset.model);

  return {
    ...preset,
    provider,
    isDefault: asked.provider === undefined,
    baseUrl,
    wire,
    wires,
    messagesUrl,
    model,
    withTools: preset.withToolsFor?.test(model ?? "") ? preset.withTools : undefined,
    keyName,
    apiKey,
    workspaceId: provider === "anthropic" ? chooseWorkspaceId(saved) : undefined,
    headers: checkHeaders(settings.headers),
    timeout: checkTimeout(settings.timeout ?? DEFAULT_TIMEOUT),
  };
}

function chooseKey(
  { keyName }: Preset,
  asked: ModelSettings,
  given: ModelSettings,
  saved: Variables,
): Pick<Target, "keyName" | "apiKey"> {
  const general = { keyName: "BYHAND_API_KEY", apiKey: asked.apiKey };
  if (!keyName || given.apiKey) return general;
  const own = { keyName, apiKey: valueIn(process.env, keyName) ?? valueIn(saved, keyName) };
  // With both set, the provider gets its own key, and any other address gets the general one.
  return general.apiKey && (asked.baseUrl || !own.apiKey) ? general : own;
}

function chooseWorkspaceId(saved: Variables): string | undefined {
  const name = "ANTHROPIC_WORKSPACE_ID";
  const id = valueIn(process.env, name) ?? valueIn(saved, name);
  checkHeaderValue(name, id);
  return id;
}

function valueIn(variables: Variables, name: string): string | undefined {
  return variables[name]?.trim() || undefined;
}

function settingsIn(variables: Variables): ModelSettings {
  return {
    provider: valueIn(variables, "BYHAND_PROVIDER"),
    model: valueIn(variables, "BYHAND_MODEL"),
    baseUrl: valueIn(variables, "BYHAND_BASE_URL"),
    apiKey: valueIn(variables, "BYHAND_API_KEY"),
  };
}

/**
 * The first source that names a server chooses it. A later source adds to that only if it names
 * no other server, so `--provider openai` never inherits the URL, model or key saved for another.
 */
function mergeSources(given: ModelSettings[]): ModelSettings {
  const sources = given.map((source) => ({
    ...source,
    provider: source.provider?.toLowerCase(),
    baseUrl: source.baseUrl?.replace(/\/+$/, ""),
  }));
  const naming = sources.filter((source) => (source.provider ?? source.baseUrl) !== undefined);
  const provider = naming[0]?.provider;
  const baseUrl = naming.find(
    (source) => source.provider === provider && source.baseUrl !== undefined,
  )?.baseUrl;
  const agreeing = sources.filter(
    (source) =>
      !naming.includes(source) ||
      (source.provider === provider && (source.baseUrl ?? baseUrl) === baseUrl),
  );
  return {
    provider,
    baseUrl,
    model: agreeing.find((source) => source.model)?.model,
    apiKey: agreeing.find((source) => source.apiKey)?.apiKey,
  };
}

function defaultProvider({ baseUrl, model }: ModelSettings, home: string): string {
  if (baseUrl !== undefined) return "custom";
  if (model === undefined) return hasWeights(DEFAULT_WEIGHTS, home) ? "local" : "practice";
  if (namesWeights(model)) return "local";
  throw new SettingsError(
    `The model "${model}" is named, but not who serves it.\nAdd --provider or --base-url.`,
  );
}

function presetFor(provider: string, { baseUrl }: ModelSettings): Preset {
  if (provider === "custom" && baseUrl !== undefined) return { baseUrl };
  const preset = PRESETS.get(provider);
  if (!preset) {
    const names = [...PRESETS.keys()].join(", ");
    throw new SettingsError(
      `There is no provider called "${provider}".\nChoose one of ${names}; or give --base-url alone.`,
    );
  }
  if (baseUrl !== undefined && (provider === "local" || provider === "practice")) {
    throw new SettingsError(`${provider} runs inside this program, so it takes no base URL.`);
  }
  return preset;
}

function toBaseUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.username || url?.password || url?.search) {
    throw new SettingsError(
      "The base URL may not hold a password or a query. A key goes in BYHAND_API_KEY.",
    );
  }
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new SettingsError(
      `The base URL "${text}" is not a web address.\nIt should look like http://localhost:8080/v1.`,
    );
  }
  // Providers' docs often show the whole route, which the SDK would add a second time.
  return url.origin + url.pathname.replace(/(\/chat\/completions|\/responses|\/messages)?\/*$/, "");
}

function checkTimeout(seconds: number): number {
  if (seconds > 0 && seconds <= MAX_TIMEOUT) return seconds;
  throw new SettingsError(
    `The timeout must be above 0 and at most ${MAX_TIMEOUT} seconds, not ${seconds}.`,
  );
}

/** Gives the names in lower case, so that each replaces any header of ours with that name. */
function checkHeaders(headers: ModelSettings["headers"]): Target["headers"] {
  try {
    return headers && Object.fromEntries(new Headers(headers));
  } catch {
    // Node's own error would quote the secret.
    throw new SettingsError("One of the headers holds a line break or an unusual character.");
  }
}

/** Refuses a value that cannot go in a header. Node's own error would quote the secret. */
function checkHeaderValue(variable: string, value: string | undefined): void {
  if (value && !/^[\x21-\x7e]+$/.test(value)) {
    throw new SettingsError(`${variable} holds a space or an unusual character. Paste it again.`);
  }
}
