import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { AgentEvent } from "@byhand/core";
import { z } from "zod";
import { type RunScene, Scene } from "../../scenes/scene.ts";
import { DOCS, packagePath } from "../folders.ts";

const SceneFile = z.object({ scenes: z.array(Scene) });

export async function loadScenes(): Promise<Scene[]> {
  const folder = path.join(DOCS, "scenes");
  const files = readdirSync(folder).filter((file) => file.endsWith(".ts") && file !== "scene.ts");
  const scenes: Scene[] = [];
  for (const file of files.sort()) {
    const parsed = SceneFile.safeParse(await import(pathToFileURL(path.join(folder, file)).href));
    if (!parsed.success) throw new Error(`scenes/${file}: ${z.prettifyError(parsed.error)}`);
    for (const scene of parsed.data.scenes) {
      if (scenes.some((other) => other.name === scene.name)) {
        throw new Error(`scenes/${file}: another scene is called ${scene.name} too.`);
      }
      scenes.push(scene);
    }
  }
  return scenes;
}

/** The file that a scene runs, from the checkout. */
export function programOf({ stage, file = "src/main.ts" }: RunScene): string {
  return `${packagePath(stage)}/${file}`;
}

/** The scene's prompt, or else the flags that take its place. */
export function askedIn({ prompt, flags = [] }: RunScene): string {
  return prompt ?? flags.map((flag) => (flag.includes(" ") ? `"${flag}"` : flag)).join(" ");
}

/** For a scene that `approves`: the flags that say yes, if these events have a question. */
export function answerFlags(scene: RunScene, events: readonly AgentEvent[]): string[] | undefined {
  const [call] = events.flatMap((event) => (event.type === "done" && event.pending) || []);
  return scene.approves && call && ["--continue", "--approve", call.id];
}
