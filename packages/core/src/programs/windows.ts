// What Windows does differently, for a command and for an MCP server alike.
import { type ChildProcess, type SpawnSyncReturns, spawnSync } from "node:child_process";
import path from "node:path";

export const IS_WINDOWS = process.platform === "win32";

/** Where the system keeps things, and what kind of machine it is. None holds a secret. */
const VARIABLES = [
  ...["COMSPEC", "PATHEXT", "SYSTEMDRIVE", "SYSTEMROOT", "WINDIR", "TEMP", "TMP"],
  ...["USERNAME", "USERPROFILE", "HOMEDRIVE", "HOMEPATH", "APPDATA", "LOCALAPPDATA"],
  ...["PROGRAMDATA", "ALLUSERSPROFILE", "PUBLIC", "PSMODULEPATH"],
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "PROGRAMW6432"],
  ...["COMMONPROGRAMFILES", "COMMONPROGRAMFILES(X86)", "COMMONPROGRAMW6432"],
  ...["OS", "PROCESSOR_ARCHITECTURE", "NUMBER_OF_PROCESSORS"],
];

/** The variables that programs on Windows take for granted. Elsewhere, none. */
export function windowsEnvironment(): NodeJS.ProcessEnv {
  if (!IS_WINDOWS) return {};
  const inherited = Object.fromEntries(VARIABLES.map((name) => [name, process.env[name]]));
  // Or Python would write to a pipe in the ANSI code page, which `readText` cannot tell from OEM.
  return { ...inherited, PYTHONIOENCODING: "utf-8" };
}

/** It must be started with `windowsVerbatimArguments`, since cmd.exe has its own rules for quotes. */
export function inCmd(command: string): { program: string; args: string[] } {
  const program = process.env.COMSPEC ?? "cmd.exe";
  return { program, args: ["/d", "/s", "/c", `"${command.trim()}"`] };
}

/** Windows has no process groups. Gives false if only the process itself could be ended. */
export function endWindowsTree(child: ChildProcess): boolean {
  // Once a process has exited, its pid may have been reused by another program.
  if (child.exitCode !== null || child.signalCode !== null) return true;
  if (runOwn("taskkill.exe", ["/pid", String(child.pid), "/t", "/f"]).status === 0) return true;
  child.kill("SIGKILL");
  return false;
}

let codePage: string | undefined;

/** The encoding in which cmd.exe and the system's older programs write to a pipe, such as cp850. */
export function oemCodePage(): string {
  // The words around the number are in the user's language.
  codePage ??= `cp${/\d+/.exec(runOwn("chcp.com", []).stdout ?? "")?.[0] ?? 437}`;
  return codePage;
}

/** By its full path, or Windows would look for it in the current folder first. */
function runOwn(name: string, args: string[]): SpawnSyncReturns<string> {
  const program = path.join(process.env.SYSTEMROOT ?? "C:\\Windows", "System32", name);
  // `windowsHide` gives it a console of its own, as each of our programs has.
  return spawnSync(program, args, { windowsHide: true, encoding: "latin1", timeout: 10_000 });
}
