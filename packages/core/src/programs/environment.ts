import { IS_WINDOWS, windowsEnvironment } from "./windows.ts";

/** What a program needs in order to find other programs and its own files. None holds a secret. */
const INHERITED = ["PATH", "HOME", "USER", "LOGNAME", "SHELL", "TMPDIR", "LANG", "LC_ALL", "TZ"];

/** A server gets what its entry names, and none of the agent's keys. */
export function environmentFor(named: Readonly<Record<string, string>>): NodeJS.ProcessEnv {
  const inherited = INHERITED.map((name) => [name, process.env[name]]);
  // On Windows `Path` is `PATH`, and of the two Node would pass on ours.
  const own = Object.entries(named).map(([name, value]) => [
    IS_WINDOWS ? name.toUpperCase() : name,
    value,
  ]);
  return { ...windowsEnvironment(), ...Object.fromEntries([...inherited, ...own]) };
}
