// The variables in an entry, as Claude Code, VS Code and Cursor write them.
import { homedir } from "node:os";
import path from "node:path";

/** `{env:NAME}` and `{file:PATH}`, which another agent fills in wherever they stand. */
const WITHOUT_DOLLAR = /(?<!\$)\{(env:\w+|file:[^\s}]+)\}/;

export function expand(template: string, workspace: string): string {
  const [unread] = WITHOUT_DOLLAR.exec(template) ?? [];
  if (unread) throw new Error(`byhand cannot fill in ${unread}. Write \${NAME}.`);
  const predefined = new Map([
    ["workspaceFolder", workspace],
    ["workspaceFolderBasename", path.basename(workspace)],
    ["userHome", homedir()],
    ["pathSeparator", path.sep],
    ["/", path.sep],
  ]);
  return template.replace(/\$\{([^}]*)\}/g, (_all, inside: string) => {
    return predefined.get(inside) ?? fromEnvironment(inside);
  });
}

/** `inside` is `NAME` or `env:NAME`, and may end in `:-fallback`. */
function fromEnvironment(inside: string): string {
  const [, name, fallback] = /^(?:env:)?(\w+)(?::-((?!.*\$\{).*))?$/.exec(inside) ?? [];
  if (name === undefined) {
    // Only its start is quoted, as a fallback could be a key.
    const start = /^\w*(:\w[\w.-]*)?/.exec(inside)?.[0];
    throw new Error(`byhand cannot fill in \${${start}…}. Set a variable, and write \${env:NAME}.`);
  }
  const set = process.env[name];
  // As in a shell, the fallback also replaces a variable that is set but empty.
  if (fallback !== undefined) return set || fallback;
  if (set === undefined) throw new Error(`Its entry needs the variable ${name}. Set it.`);
  return set;
}

/** `$NAME` and `%NAME%`, which other agents fill in. In an argument, they may be for a shell. */
const OTHER_FORMS = /(^|\s)(\$[A-Z_][A-Z\d_]*|%\w+%)($|[/\\:;])/;

export function expandAll(
  named: Record<string, string>,
  workspace: string,
): Record<string, string> {
  const filled = Object.entries(named).map(([name, value]) => {
    if (!OTHER_FORMS.test(value)) return [name, expand(value, workspace)];
    throw new Error(
      `Its ${name} has a variable in a form that byhand does not read. Write \${NAME}.`,
    );
  });
  return Object.fromEntries(filled);
}
