// What a chapter asks of the reader is written once, beside the code that checks it.
import { loadChapter, loadTask } from "@byhand/check";
import { listStages } from "@byhand/cli/course";

export const statements = new Map<string, string>();
for (const { number } of listStages()) {
  statements.set(`@contract ${number}`, (await loadChapter(number)).contract);
  statements.set(`@task ${number}`, (await loadTask(number)).statement);
}
