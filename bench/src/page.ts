import { readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { ROOT } from "../../scripts/build/folders.ts";

const PAGE = path.join(ROOT, "docs", "reference", "performance.md");

export function describeMachine(): string {
  const date = new Date().toLocaleDateString("en-GB", { dateStyle: "long" });
  const processor = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model.trim()}`;
  const memory = `${Math.round(os.totalmem() / 2 ** 30)} GiB of memory`;
  const system = `${os.type()} ${os.arch()}, Node ${process.versions.node}`;
  return `Measured on ${date}: ${processor}, ${memory}, ${system}.`;
}

export function writeFigures(table: string, figures: string): void {
  const place = new RegExp(`(?<=<!-- ${table} -->).*(?=<!-- end of ${table} -->)`, "s");
  const page = readFileSync(PAGE, "utf8");
  if (!place.test(page)) throw new Error(`${PAGE} has lost the comments around its ${table}.`);
  writeFileSync(
    PAGE,
    page.replace(place, () => `\n\n${figures}\n\n`),
  );
}
