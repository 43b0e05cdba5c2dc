// Reads the small projects in bugs/. Each has one bug, and a command that shows it.
import { readFileSync } from "node:fs";

export interface Bug {
  readonly name: string;
  readonly kind: string;
  readonly command: string;
  readonly files: Record<string, string>;
  /** One way to mend it, which only a test uses, to prove that it can be done. */
  readonly cure: { readonly wrong: string; readonly right: string };
}

const PACKAGE = '{ "type": "module", "scripts": { "test": "node --test" } }\n';

export function loadBugs(set: string): Bug[] {
  const text = readFileSync(new URL(`bugs/${set}.txt`, import.meta.url), "utf8");
  return text.replaceAll("\r", "").split(/^=== /m).slice(1).map(parseBug);
}

function parseBug(text: string): Bug {
  const [head = "", ...sections] = text.split(/^--- /m);
  const [, name = "", kind = "", command = "", wrong = "", right = ""] =
    /(\w+): (.+)\n\$ (.+)\n- (.+)\n\+ (.+)/.exec(head) ?? [];
  const files: Bug["files"] = command.startsWith("python") ? {} : { "package.json": PACKAGE };
  for (const section of sections) {
    const [path = "", ...lines] = section.trimEnd().split("\n");
    files[path] = [...lines, ""].join(kind.includes("CRLF") ? "\r\n" : "\n");
  }
  return { name, kind, command, files, cure: { wrong, right } };
}
