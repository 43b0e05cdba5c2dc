// What a chapter asks of the reader is written once, beside the code that checks it.
import { loadChapter, loadTask } from "@byhand/check";
import { listStages, loadExercise } from "@byhand/cli/course";

const statements = new Map<string, string>();
for (const stage of listStages()) {
  const { number } = stage;
  statements.set(`@contract ${number}`, (await loadChapter(number)).contract);
  statements.set(`@task ${number}`, (await loadTask(number)).statement);
  statements.set(`@exercise ${number}`, (await loadExercise(stage)).task);
}

/** These directives give Markdown, so they are expanded before the page is parsed. */
export function withStatements(page: string): string {
  return page.replace(/^@\w+ \d+$/gm, (line) => statements.get(line)?.trim() ?? line);
}
