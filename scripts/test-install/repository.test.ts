// A day's work on a real package from npm. The model is scripted, and each question is answered.
import { existsSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { needSandbox } from "../../packages/09-run-command/test/support.ts";
import { createSimulator, say, use } from "../../packages/practice/src/index.ts";
import { envServing } from "../../packages/providers/src/testing.ts";
import { openTerminal } from "../../packages/terminal/src/testing.ts";
import { mustRun, newFolder } from "./project.ts";

const BYHAND = new URL("../../packages/cli/src/main.ts", import.meta.url);
const COMMIT = "git commit -qam 'Drop the browser build'";

test("the agent searches, edits, tests, deletes and commits in the package rc", async (context) => {
  needSandbox(context);
  const home = newFolder();
  const root = path.join(home, "rc");
  const install = ["install", "rc@1.2.8", "--install-strategy=nested", "--ignore-scripts"];
  mustRun(home, "npm", [...install, "--prefix", home, "--no-audit", "--no-fund"]);
  renameSync(path.join(home, "node_modules", "rc"), root);
  writeFileSync(path.join(home, ".gitconfig"), "[user]\nname = Reader\nemail = a@example.invalid");
  const git = (...args: string[]): string => mustRun(root, "git", args);
  git("init");
  git("add", ".");
  git("-c", "user.name=Earlier", "-c", "user.email=b@example.invalid", "commit", "-m", "Start");

  const server = createSimulator([
    use("search_files", { pattern: "browser.js" }),
    use("read_file", { path: "package.json" }),
    use("edit_file", { path: "package.json", old_text: '"browser": "browser.js",', new_text: "" }),
    use("run_command", { command: "npm test" }),
    use("run_command", { command: "rm browser.js" }),
    use("run_command", { command: COMMIT }),
    use("run_command", { command: COMMIT, unsandboxed: true }),
    say("Committed."),
  ]);
  const { OPENAI_BASE_URL: url = "" } = await envServing(server.fetch);
  const flags = ["--base-url", url, "--model", "scripted", "--allow-process", "--no-memory"];
  const terminal = await openTerminal(BYHAND, ["ask", ...flags, "-w", root, "Drop browser.js"], {
    env: { HOME: home },
  });
  async function answer(question: string, keys: string): Promise<void> {
    await terminal.waitFor(question);
    await terminal.waitFor("and a reason: ");
    terminal.type(`${keys}\r`);
  }

  await answer('Let it change "package.json"?', "y");
  // One of its tests writes a file, so even they need the grant.
  await answer("A yes lets it change or delete files", "y");
  await answer("rm browser.js", "y");
  await answer("Run it in the sandbox?", "r");
  // "Always" is no answer here, so the question comes again.
  await answer("OUTSIDE the sandbox", "a");
  await answer("OUTSIDE the sandbox", "y");
  expect(await terminal.exited).toBe(0);

  const messages: unknown = server.requests.at(-1)?.body.messages;
  const results = Array.isArray(messages) ? messages.filter(({ role }) => role === "tool") : [];
  expect(results.map(({ content }) => content)).toEqual([
    expect.stringContaining("package.json"),
    expect.anything(),
    expect.stringContaining("Edited"),
    expect.stringMatching(/nested-env-vars.*\[Exit code 0\]$/s),
    expect.stringContaining("[Exit code 0]"),
    expect.stringContaining('add "unsandboxed": true'),
    expect.stringContaining("[Exit code 0]"),
  ]);
  expect(existsSync(path.join(root, "browser.js"))).toBe(false);
  expect(git("show", "--name-status", "--format=%an")).toMatch(
    /^Reader\s+D\s+browser.js\s+M\s+package.json/,
  );
});
