import { messageOf, SettingsError } from "@byhand/core";
import { withHeartbeat } from "@byhand/local";
import { type Served, serve } from "@byhand/practice/serve";
import type { Sender } from "./http.ts";
import { isObject, parseJson } from "./json.ts";
import { listModels } from "./models.ts";
import { type SenderOptions, senderFor } from "./sender.ts";
import { serverWords } from "./server-words.ts";
import { chooseTarget, type ModelSettings } from "./settings.ts";

interface ModelServer extends Served {
  /** What every reply names as its model, whichever one the request named. */
  readonly model: string;
}

interface ServeOptions extends SenderOptions {
  readonly port: number;
  /** Stops a download, or the loading of the weights. */
  readonly signal?: AbortSignal;
}

/** Puts the practice model or the local one on a loopback port. It is loaded when this returns. */
export async function serveModel(
  settings: ModelSettings,
  { port, signal, ...options }: ServeOptions,
): Promise<ModelServer> {
  const target = await chooseTarget(settings);
  if (target.provider !== "local" && target.provider !== "practice") {
    throw new SettingsError(
      `Only a model that runs inside this program can be served, and ${target.baseUrl} is a server already.\n` +
        "Add --provider local or --provider practice.",
    );
  }
  const send = await senderFor(target, options, signal);
  const [model = target.provider] = await listModels(target, send, signal);

  const served = await serve(answeringAs(model, send), port).catch((error: unknown) => {
    throw new SettingsError(
      `Could not listen on port ${port} (${messageOf(error)}).\nChoose another with --port.`,
    );
  });
  try {
    await warmUp(`${target.baseUrl}/chat/completions`, model, send, signal);
    return { ...served, model };
  } catch (error) {
    await served.close();
    throw error;
  }
}

/** Names `model` in each request, and keeps a reply that is not streamed from timing out. */
function answeringAs(model: string, send: Sender): typeof fetch {
  return async (input, init) => {
    const body = init?.body && parseJson(await new Response(init.body).text());
    if (!isObject(body)) return send(input, init);
    const sender = body.stream ? send : withHeartbeat(send);
    return sender(input, { ...init, body: JSON.stringify({ ...body, model }) });
  };
}

/** Loads the weights now, so that a damaged file is reported here and not to the first client. */
async function warmUp(
  url: string,
  model: string,
  send: Sender,
  signal?: AbortSignal,
): Promise<void> {
  const body = JSON.stringify({
    model,
    messages: [{ role: "user", content: "Hi" }],
    max_tokens: 1,
  });
  const response = await send(url, { method: "POST", body, signal });
  if (!response.ok) throw new Error(serverWords(await response.json()));
}
