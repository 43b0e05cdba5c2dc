import { createPracticeFetch, FAULTS, faultyFetch } from "@byhand/practice";
import { serve } from "@byhand/practice/serve";
import type { CommandScene } from "../../scenes/scene.ts";

/** Serves the practice model on a free port while `work` runs. `env` leads the SDK there. */
export async function withPracticeServer<Result>(
  work: (env: NodeJS.ProcessEnv) => Promise<Result>,
  { fault, contextSize }: CommandScene["serve"] = {},
): Promise<Result> {
  const misbehave = fault && FAULTS.get(fault);
  if (fault && !misbehave) throw new Error(`There is no fault "${fault}".`);
  const model = misbehave
    ? faultyFetch(misbehave)
    : createPracticeFetch({ contextTokens: contextSize });
  const { url, close } = await serve(model);
  return work({ OPENAI_BASE_URL: url }).finally(close);
}
