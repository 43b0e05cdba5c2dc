import { serveModel } from "@byhand/providers/serve";
import type { CommandScene } from "../../scenes/scene.ts";

/** Serves the practice model as `byhand serve` does, while `work` runs. `env` leads the SDK there. */
export async function withPracticeServer<Result>(
  work: (env: NodeJS.ProcessEnv) => Promise<Result>,
  flags: CommandScene["serve"] = {},
): Promise<Result> {
  const { url, close } = await serveModel({ provider: "practice" }, { port: 0, ...flags });
  return work({ OPENAI_BASE_URL: url }).finally(close);
}
