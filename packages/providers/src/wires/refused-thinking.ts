import { ModelError } from "../failures/model-error.ts";
import { type Fields, isObject } from "../json.ts";
import { isThinking } from "./messages.ts";

const STALE = /invalid .{0,40}thinking.? block|bound to a different conversation/i;

type Retry = <Result>(body: Fields, send: (body: Fields) => Promise<Result>) => Promise<Result>;

/**
 * Signed thinking can go stale in ways that the history does not show, such as a change of account.
 * If a server says so, the request goes once more without it, and no later one carries it again.
 */
export function createThinkingRetry(): Retry {
  const refused = new Set<string>();

  return async (body, send) => {
    try {
      return await send(
        refused.size > 0 ? filterThinking(body, (block) => !refused.has(block)) : body,
      );
    } catch (error) {
      if (!(error instanceof ModelError) || !STALE.test(error.body)) throw error;
      const before = refused.size;
      const withoutThinking = filterThinking(body, (block) => {
        refused.add(block);
        return false;
      });
      // No block was new, so the same request would only fail again.
      if (refused.size === before) throw error;
      return send(withoutThinking);
    }
  };
}

/** The request, with only the blocks of signed thinking whose JSON `keep` accepts. */
function filterThinking(body: Fields, keep: (block: string) => boolean): Fields {
  if (!Array.isArray(body.messages)) return body;
  const isKept = (block: unknown): boolean => keep(JSON.stringify(block));

  const messages = body.messages.filter(isObject).map(({ ...message }) => {
    const { content, reasoning_details: details } = message;
    if (Array.isArray(content)) {
      message.content = content.filter((block) => !isThinking(block) || isKept(block));
    }
    // OpenRouter carries the same blocks in this field, on Chat Completions.
    if (Array.isArray(details)) message.reasoning_details = details.filter(isKept);
    return message;
  });
  return { ...body, messages };
}
