import { existsSync } from "node:fs";
import path from "node:path";
import { SettingsError } from "@byhand/core";
import { createProgram, EXIT, runProgram } from "@byhand/terminal";
import { COURSE, DOCS } from "../folders.ts";
import { deadReadmeLinks, deadSiteLinks } from "./links.ts";
import { listReadmes } from "./pages.ts";

const program = createProgram("pnpm test:links")
  .description("Follows every link inside the built site, the READMEs and CONTRIBUTING.md.")
  .action(() => {
    const dist = process.env.DOCS_DIST || path.join(DOCS, ".vitepress", "dist");
    if (!existsSync(path.join(dist, "index.html"))) {
      throw new SettingsError(`There is no site in ${dist}.\nRun \`pnpm docs:build\` first.`);
    }
    const onGitHub = [...listReadmes(), "CONTRIBUTING.md"].flatMap((file) =>
      deadReadmeLinks(path.join(COURSE, file)).map((link) => `${file}: ${link}`),
    );
    const dead = new Set([...deadSiteLinks(dist), ...onGitHub]);
    for (const link of dead) console.error(`✗ ${link}`);
    console.log(`Dead links: ${dead.size}`);
    if (dead.size > 0) process.exitCode = EXIT.failed;
  });

await runProgram(program);
