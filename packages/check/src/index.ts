import type { Chapter, Task } from "./check.ts";

export { type AgentCommand, commandInFolder, commandOfWords } from "./agent-command.ts";
export type { Chapter, Check, Task } from "./check.ts";
export { chapterOf, type Fact, type Result, runCheck, runChecks } from "./run-checks.ts";

// The build bundles every file that these two patterns match, so there is no list to keep.

export async function loadChapter(number: number): Promise<Chapter> {
  return (await import(`./chapters/${String(number).padStart(2, "0")}.ts`)).chapter;
}

export async function loadTask(number: number): Promise<Task> {
  const task: Task = (await import(`./tasks/${String(number).padStart(2, "0")}.ts`)).task;
  const anchor = task.anchor ?? `new-task-${task.title.toLowerCase().replace(/\W+/g, "-")}`;
  return { ...task, checks: task.checks.map((check) => ({ ...check, anchor })) };
}
