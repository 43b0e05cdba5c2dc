// The least that a search in Node can do: one thread, no rules, and every file taken for ASCII.
import fs from "node:fs";

const start = performance.now();
const pattern = new RegExp(`${process.argv[2]}.*`, "i");
const buffer = Buffer.alloc(64 * 1024);
const matches: string[] = [];
const folders = ["."];

for (const folder of folders) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      folders.push(path);
      continue;
    }
    const file = fs.openSync(path, "r");
    const text = buffer.toString("latin1", 0, fs.readSync(file, buffer));
    fs.closeSync(file);
    matches.push(...(pattern.exec(text) ?? []));
  }
}
console.log(`${performance.now() - start}\n${matches.join("\n")}`);
