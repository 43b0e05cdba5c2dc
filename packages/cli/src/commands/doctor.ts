import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type Finding, findSandbox } from "@byhand/09-run-command/commands/sandbox.ts";
import { findPlaces } from "@byhand/providers";
import { addFlags, catchingCtrlC, EXIT, type Flags } from "@byhand/terminal";
import type { Command } from "commander";
import { describeServers } from "../doctor/describe-servers.ts";
import { tryToolCall } from "../doctor/try-tool-call.ts";
import { printFact } from "../screen.ts";

const ON_UBUNTU = [
  "On Ubuntu 24.04, bubblewrap also needs an AppArmor profile:",
  "  sudo apt install bubblewrap apparmor-profiles",
  "  sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/",
  "  sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict",
];

export function define(command: Command): void {
  addFlags(command, ["model", "workspace", "mcp"])
    .option("--trace", "show each request and reply as sent, keys hidden")
    .action(async (flags: Flags) => {
      const { envFile, home, work } = findPlaces();
      printFact("node", `${process.versions.node} on ${process.platform} ${process.arch}`);
      printFact("settings", existsSync(envFile) ? envFile : `${envFile} (none saved yet)`);
      printFact("data", home);
      printFact("work", work);
      const [verdict = "", ...steps] = describeSandbox(findSandbox(), process.platform);
      printFact("commands", verdict);
      for (const step of steps) printFact("", step);

      const servers = await catchingCtrlC((signal) => describeServers(flags, signal));
      if (!servers) {
        process.exitCode = EXIT.interrupted;
        return;
      }
      for (const [index, line] of servers.entries()) printFact(index === 0 ? "mcp" : "", line);

      const folder = await mkdtemp(path.join(tmpdir(), "byhand-doctor-"));
      try {
        process.exitCode = await tryToolCall(flags, folder);
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    });
}

export function describeSandbox({ sandbox, problem }: Finding, platform: string): string[] {
  if (sandbox) return [`sandboxed by ${sandbox.name}`];
  return [`no sandbox: ${problem}`, ...(platform === "linux" ? ON_UBUNTU : [])];
}
