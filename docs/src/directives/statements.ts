// What a chapter asks of the reader is written once, beside the code that checks it.
import { loadChapter, loadTask } from "@byhand/check";
import { listStages } from "@byhand/cli/course";

const statements = new Map<string, string>();
for (const { number } of listStages()) {
  statements.set(`@contract ${number}`, (await loadChapter(number)).contract);
  statements.set(`@task ${number}`, (await loadTask(number)).statement);
}

/** These directives give Markdown, so they are expanded before the page is parsed. */
export function withStatements(page: string): string {
  return page.replace(/^@\w+ \d+$/gm, (line) => statements.get(line)?.trim() ?? line);
}
