import { readFileSync } from "node:fs";
import path from "node:path";
import { listStages } from "@byhand/cli/course";
import { SettingsError } from "@byhand/core";
import { createProgram, EXIT, plain, runProgram } from "@byhand/terminal";
import { COURSE } from "../folders.ts";
import { runArticle } from "./article.ts";
import { listPages } from "./pages.ts";

async function checkPage(page: string): Promise<void> {
  const chapter = listStages().find(({ id }) => page === `docs/chapters/${id}.md`)?.number;
  const outcomes = await runArticle(readFileSync(path.join(COURSE, page), "utf8"), chapter);
  if (outcomes.length === 0) return;
  const others = outcomes.filter(({ status }) => status !== "ran");
  console.log(`${page}: ${outcomes.length - others.length} of ${outcomes.length} ran as written`);
  for (const { command, status, why } of others) {
    const mark = status === "failed" ? "✗" : "skipped";
    console.log(plain(`  ${mark} line ${command.line}, \`${command.text}\`: ${why}`));
    if (status === "failed") process.exitCode = EXIT.failed;
  }
}

const program = createProgram("pnpm test:articles")
  .description("Runs the commands that the site's pages and the README files give.")
  .argument("[pattern]", "a regular expression for the pages' paths", "")
  .action(async (pattern: string) => {
    const pages = listPages().filter((page) => new RegExp(pattern).test(page));
    if (pages.length === 0) throw new SettingsError(`No page's path matches "${pattern}".`);

    // Two workers share one iterator, so each page is taken once.
    const queue = pages.values();
    const work = async (): Promise<void> => {
      for (const page of queue) await checkPage(page);
    };
    await Promise.all([work(), work()]);
  });

await runProgram(program);
