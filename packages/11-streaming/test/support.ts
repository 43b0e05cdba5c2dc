import type { Simulator } from "@byhand/practice";
import OpenAI from "openai";

/** OpenAI's client as it comes, with nothing of ours between it and the server. */
export function stockClient({ fetch }: Simulator) {
  const address = { baseURL: "http://stock.invalid/v1", apiKey: "made-up" };
  return { client: new OpenAI({ ...address, fetch, maxRetries: 0 }), model: "scripted" };
}
