// Untested: this has never been run on a Mac. It is used only if it passes the probe.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import type { PrivatePlace } from "../privacy/private-places.ts";
import { seemsToHoldCredentials } from "./git-config.ts";
import { findPrograms, type Programs } from "./programs.ts";
import { foldersToPin, type Launch, type Sandbox, type View } from "./sandbox.ts";

// Not all of /System, whose Volumes folder leads to your own files.
const SYSTEM = [
  ...["/System/Library", "/System/Volumes/Preboot/Cryptexes", "/Library/Apple"],
  ...["/Library/Developer", "/Applications/Xcode.app", "/private/etc/ssl"],
  ...["/private/var/db/timezone", "/private/var/select", "/dev/urandom", "/dev/random"],
  ...["/opt/homebrew/etc/openssl@3", "/usr/local/etc/openssl@3"],
];

export const macos: Sandbox = {
  name: "sandbox-exec (untested)",
  cure: "Run the agent in a Linux container to get one.",
  wrap,
};

function wrap({ program, args, env }: Launch, view: View): Launch {
  const programs = findPrograms(view.root);
  for (const [name, target] of programs.homeLinks) {
    const link = path.join(view.scratch, name);
    mkdirSync(path.dirname(link), { recursive: true });
    symlinkSync(target, link);
  }
  return {
    program: "/usr/bin/sandbox-exec",
    args: ["-p", profileFor(view, programs), program, ...args],
    env: {
      ...env,
      ...programs.env,
      HOME: view.scratch,
      TMPDIR: view.scratch,
      // Homebrew's git stops if it may not read its system settings, which may hold a token.
      GIT_CONFIG_NOSYSTEM: "1",
    },
  };
}

/** Of the rules that match, the last one wins. None allows the network or a Unix socket. */
function profileFor(view: View, programs: Programs): string {
  const { root, writable, scratch } = view;
  const places = [...programs.hidden, ...view.places];
  const readable = [...SYSTEM, ...programs.readable, root];
  const open = ["/dev/null", scratch, ...(writable ? [root] : [])];
  return [
    "(version 1)",
    "(deny default)",
    "(allow process-fork process-exec file-read-metadata)",
    // "deny default" leaves this open, and it reveals other processes' environments.
    "(deny process-info*)",
    "(allow signal process-info* (target same-sandbox))",
    // Only some sysctl names, because one of the others reveals them too.
    '(allow sysctl-read (sysctl-name-regex #"^(hw|machdep|vm)[.]|^kern[.](os|host|version|max|arg|usrstack)"))',
    '(allow file-read* (literal "/"))',
    ...readable.map((file) => `(allow file-read* (subpath ${quote(file)}))`),
    ...open.map((file) => `(allow file-read* file-write* (subpath ${quote(file)}))`),
    ...foldersToPin(view).map((folder) => `(deny file-write-unlink (literal ${quote(folder)}))`),
    ...places.map((place) => `(${ruleFor(place)} (subpath ${quote(place.absolute)}))`),
  ].join("\n");
}

function ruleFor({ absolute, kind }: PrivatePlace): string {
  if (kind === "outside") return "allow file-read*";
  const isHarmless =
    kind === "git-config" && !seemsToHoldCredentials(readFileSync(absolute, "utf8"));
  return kind === "git" || isHarmless ? "deny file-write*" : "deny file-read* file-write*";
}

/** A file's name must not be able to end its string and add a rule. */
function quote(file: string): string {
  return `"${file.replace(/["\\]/g, "\\$&")}"`;
}
