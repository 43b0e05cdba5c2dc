import { randomUUID } from "node:crypto";
import { existsSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { PrivatePlace } from "../privacy/private-places.ts";
import { ToolError } from "../shared/errors.ts";
import { withoutCredentials } from "./git-config.ts";
import { findPrograms } from "./programs.ts";
import { foldersToPin, type Launch, type Sandbox, type View } from "./sandbox.ts";
import { roomForVite } from "./vite-temp.ts";

// Not looked for on the PATH, which may hold a folder that a command can write to.
const LOCATIONS = ["/usr/local/bin/bwrap", "/run/current-system/sw/bin/bwrap"];
const ETC = ["ld.so.cache", "localtime", "hosts", "passwd", "group"];
/** bubblewrap accepts at most 9,000 arguments. */
const MAX_ARGUMENTS = 8_900;

export const bubblewrap: Sandbox = {
  name: "bubblewrap",
  cure: "Install the bubblewrap package, and let it make user namespaces.",
  wrap,
};

/** The sandbox starts with an empty file system, and each mount is laid over earlier ones. */
function wrap(launch: Launch, view: View): Launch {
  const { root, writable, places, scratch } = view;
  const { readable, hidden, links, homeLinks, env } = findPrograms(root);
  const bind = writable ? "--bind" : "--ro-bind";
  const args = [
    // No network, no view of other processes, no capabilities, and it is killed when we exit.
    ["--unshare-all", "--cap-drop", "ALL", "--die-with-parent"],
    ["--dev", "/dev", "--proc", "/proc", "--tmpfs", "/tmp"],
    ...readable.map((file) => ["--ro-bind", file, file]),
    ...ETC.map((name) => ["--ro-bind-try", `/etc/${name}`, `/etc/${name}`]),
    ...links.map(([link, target]) => ["--symlink", target, link]),
    ...homeLinks
      .filter(([name, target]) => `/tmp/${name}` !== target)
      .map(([name, target]) => ["--symlink", target, `/tmp/${name}`]),
    ...hidden.map((place) => cover(place, scratch)),
    // A mount point cannot be renamed or removed, so mount each of these folders on itself.
    ...[root, ...foldersToPin(view)].map((folder) => [bind, folder, folder]),
    writable ? [] : roomForVite(root),
    ...places.map((place) => cover(place, scratch)),
    ["--remount-ro", "/", "--chdir", root, "--", launch.program, ...launch.args],
  ].flat();

  if (args.length > MAX_ARGUMENTS) {
    throw new ToolError("ACCESS_DENIED", `${places.length} private files are too many to hide.`);
  }
  const program = LOCATIONS.find(existsSync) ?? "/usr/bin/bwrap";
  return { program, args, env: { ...launch.env, ...env, HOME: "/tmp" } };
}

function cover({ absolute, kind, standIn }: PrivatePlace, scratch: string): string[] {
  if (standIn) return swap(absolute, standIn, scratch);
  switch (kind) {
    case "file":
      return ["--ro-bind", "/dev/null", absolute];
    case "folder":
      return ["--tmpfs", absolute, "--remount-ro", absolute];
    case "git":
    case "outside":
      return ["--ro-bind", absolute, absolute];
    case "git-config":
      return swap(absolute, withoutCredentials(readFileSync(absolute, "utf8")), scratch);
  }
}

function swap(file: string, content: string | Uint8Array, scratch: string): string[] {
  const copy = path.join(scratch, randomUUID());
  writeFileSync(copy, content);
  // git goes by the time of its index to tell which files it must read again.
  const { atime, mtime } = statSync(file);
  utimesSync(copy, atime, mtime);
  return ["--ro-bind", copy, file];
}
