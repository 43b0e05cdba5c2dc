import { notes, scores } from "@byhand/07-evals/evals/report.ts";
import type { Results } from "@byhand/07-evals/evals/results.ts";
import { shownPath } from "../shown-path.ts";

export interface Score {
  readonly kind: "Stage" | "Agent";
  readonly name: string;
  readonly results: Results;
  readonly file: string;
}

/** One table. With an agent and a stage, each task has a row for either. */
export function reportOn(all: readonly Score[]): string[] {
  const [first] = all;
  if (!first) return [];
  const tasks = first.results.tasks.flatMap((task, index) =>
    all.map(({ name, results }) => ({
      ...task,
      name: all.length > 1 ? `${task.name}: ${name}` : task.name,
      trials: results.tasks[index]?.trials ?? [],
    })),
  );
  const below = all.flatMap(({ kind, name, results, file }) => [
    "",
    ...notes({ ...results, stage: name }, kind),
    `Saved in ${shownPath(file)}`,
  ]);
  return ["", ...scores({ ...first.results, tasks }), ...below];
}
