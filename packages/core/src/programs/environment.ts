import { IS_WINDOWS, windowsEnvironment } from "./windows.ts";

/** What a program needs in order to find other programs and its own files. None holds a secret. */
const INHERITED = ["PATH", "HOME", "USER", "LOGNAME", "SHELL", "TMPDIR", "LANG", "LC_ALL", "TZ"];
/** For a server that opens a browser, or uses the clipboard. */
const DESKTOP = [
  "DISPLAY",
  "XAUTHORITY",
  "WAYLAND_DISPLAY",
  "XDG_RUNTIME_DIR",
  "DBUS_SESSION_BUS_ADDRESS",
];

/** A server gets what its entry names, and none of the agent's keys. */
export function environmentFor(named: Readonly<Record<string, string>>): NodeJS.ProcessEnv {
  const inherited = [...INHERITED, ...DESKTOP].map((name) => [name, process.env[name]]);
  // On Windows `Path` is `PATH`, and of the two Node would pass on ours.
  const own = Object.entries(named).map(([name, value]) => [
    IS_WINDOWS ? name.toUpperCase() : name,
    value,
  ]);
  return { ...windowsEnvironment(), ...Object.fromEntries([...inherited, ...own]) };
}
