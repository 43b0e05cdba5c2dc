import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import type { Scene } from "../../scenes/scene.ts";
import { play } from "./record.ts";
import type { Recording } from "./recording.ts";

const Request = z.object({ messages: z.unknown(), tools: z.unknown().optional() });

/** What has changed since `saved` was recorded, if anything has. */
export async function whyStale(saved: Recording, scene: Scene): Promise<string | undefined> {
  if (!isDeepStrictEqual(saved.scene, scene)) return "its scene has changed";
  if ("command" in scene || scene.model === "practice") {
    return isDeepStrictEqual(saved, await play(scene)) ? undefined : "it plays differently";
  }

  // A real model never says the same twice. But the first request does not depend on the model.
  const then = firstRequest(saved);
  const now = firstRequest(await play({ ...scene, model: "practice" }));
  if (!isDeepStrictEqual(then.messages, now.messages)) return "its prompt has changed";
  return isDeepStrictEqual(then.tools, now.tools) ? undefined : "its tools have changed";
}

function firstRequest(recording: Recording | undefined): z.output<typeof Request> {
  const events = recording && "events" in recording ? recording.events : [];
  const sent = events.find((event) => event.type === "traffic");
  if (!sent) throw new Error("It sent no request.");
  // The calls of a resumed session get new ids if another model made them.
  const isId = (key: string, value: unknown): boolean =>
    (key === "id" || key === "tool_call_id") && typeof value === "string";
  return Request.parse(JSON.parse(sent.body, (key, value) => (isId(key, value) ? "" : value)));
}
