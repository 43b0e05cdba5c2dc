import type { Sender } from "@byhand/local/progress";

/** Near the start of each Chat Completions reply from Ollama, streamed or whole. */
const SIGNATURE = /"system_fingerprint":\s*"fp_ollama"/;

/**
 * For a server that nothing names. If its first reply is Ollama's, the prompt may have been cut.
 * So that reply is dropped, and the request and all later ones go through `asOllama`.
 */
export function noticeOllama(
  send: Sender,
  asAnyServer: (send: Sender) => Sender,
  asOllama: () => Promise<Sender>,
): Sender {
  let isOllama: boolean | undefined;
  let ollama: Sender | undefined;

  const anyServer = asAnyServer(async (url, ...rest) => {
    const response = await send(url, ...rest);
    const isReply = response.ok && String(url).includes("/chat/completions");
    if (isOllama !== undefined || !isReply || !response.body) return response;
    const [start, whole] = response.body.tee();
    isOllama = SIGNATURE.test(await firstPiece(start));
    return new Response(whole, response);
  });

  return async (...request) => {
    if (!isOllama) {
      const response = await anyServer(...request);
      if (!isOllama) return response;
      await response.body?.cancel().catch(() => {});
    }
    ollama ??= await asOllama();
    return ollama(...request);
  };
}

async function firstPiece(body: ReadableStream<Uint8Array>): Promise<string> {
  const reader = body.getReader();
  const { value } = await reader.read();
  // Not awaited: it settles only when the other half of the tee has ended too.
  reader.cancel().catch(() => {});
  return new TextDecoder().decode(value);
}
