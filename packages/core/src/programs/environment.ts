/** What a program needs in order to find other programs and its own files. None holds a secret. */
const INHERITED = [
  ...["PATH", "HOME", "USER", "LOGNAME", "SHELL", "TMPDIR", "LANG", "LC_ALL", "TZ"],
  // Windows
  ...["PATHEXT", "COMSPEC", "SYSTEMROOT", "SYSTEMDRIVE", "PROGRAMFILES", "TEMP", "TMP"],
  ...["USERNAME", "USERPROFILE", "HOMEDRIVE", "HOMEPATH", "APPDATA", "LOCALAPPDATA"],
];

/** A server gets what its entry names, and none of the agent's keys. */
export function environmentFor(named: Readonly<Record<string, string>>): NodeJS.ProcessEnv {
  return { ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])), ...named };
}
