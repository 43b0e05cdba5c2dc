import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { Call } from "./replies.ts";

export function makeFolder(scratch: string, name: string): string {
  const folder = path.join(scratch, name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** Text like code, of about `bytes`, that ends with the comment `// ${mark}`. */
function sourceText(bytes: number, mark: string): string {
  let text = "";
  for (let line = 1; text.length < bytes; line++) {
    text += `export const total${line} = sum(items, "price", ${(line * 7919) % 1000}); // In pence.\n`;
  }
  return `${text}// ${mark}\n`;
}

/** Files of 1 to 8 KB, 20 to a folder, under a `.gitignore`. `markOf` gives each one's last line. */
export function writeProject(root: string, files: number, markOf: (file: number) => string): void {
  writeFileSync(path.join(root, ".gitignore"), "node_modules/\ndist/\n*.log\n");
  for (let file = 0; file < files; file++) {
    const place = path.join(`package-${Math.floor(file / 400)}`, `part-${Math.floor(file / 20)}`);
    const text = sourceText(1000 * (1 + (file % 8)), markOf(file));
    writeFileSync(path.join(makeFolder(root, place), `file-${file}.ts`), text);
  }
}

/** Files of 8 KB, and a call that reads each. Reading one again would count as going in circles. */
export function writeFilesToRead(root: string, count: number): Call[] {
  return Array.from({ length: count }, (_, file) => {
    const [folder, name] = [`part-${Math.floor(file / 20)}`, `file-${file}.ts`];
    writeFileSync(path.join(makeFolder(root, folder), name), sourceText(8000, `end of ${name}`));
    return { name: "read_file", input: { path: `${folder}/${name}` } };
  });
}
