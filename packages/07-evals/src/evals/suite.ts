import { searchFiles } from "@byhand/04-four-tools/tools/search-files.ts";
import { messageOf, SettingsError } from "@byhand/core";
import type { Trial } from "./results.ts";
import type { Task } from "./task.ts";

/** Tasks, by name. */
export type Suite = ReadonlyMap<string, Task>;

/**
 * Yields each trial as it ends. The tasks take turns, so a provider's outage affects them all
 * alike, and a run that is stopped early has tried each about equally often.
 */
export async function* runSuite(
  suite: Suite,
  trials: number,
  attempt: (task: Task) => Promise<Trial>,
): AsyncGenerator<[name: string, trial: Trial]> {
  for (let round = 1; round <= trials; round++) {
    for (const [name, task] of suite) {
      const trial = await attempt(task).catch((cause: unknown) => {
        const message = `The task "${name}" could not be scored. ${messageOf(cause)}`;
        throw cause instanceof SettingsError ? new SettingsError(message) : new Error(message);
      });
      yield [name, trial];
    }
  }
}

/** An A/B test: one task, with and without one sentence of the description of search_files. */
export function descriptionExperiment(task: Task): Suite {
  const weakened = searchFiles.description.replace(/Use it when [^.]*\. ?/, "");
  // Two identical variants would show no difference, which would look like a real finding.
  if (weakened === searchFiles.description) {
    throw new Error('The description of search_files has no "Use it when" sentence to remove.');
  }
  const flags = [...(task.flags ?? []), "--describe", `search_files=${weakened}`];
  return new Map([
    ["with the sentence", task],
    ["without it", { ...task, flags }],
  ]);
}
