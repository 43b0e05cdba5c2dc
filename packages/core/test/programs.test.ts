import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findPrograms } from "../src/sandboxes/programs.ts";
import { makeFolder } from "../src/testing.ts";

beforeEach(({ skip }) => skip(process.platform === "win32", "Windows has no sandbox."));
afterEach(() => void vi.unstubAllEnvs());

/** What is opened of a made-up home. A name is a program, "a -> b" a link, and "a!" a plain file. */
function opened(PATH: string, names: string[]) {
  const files = names.filter((name) => !name.includes(" -> "));
  const home = makeFolder(Object.fromEntries(files.map((name) => [name.replace("!", ""), ""])));
  for (const name of names) {
    const [file, target] = name.split(" -> ").map((part) => path.join(home, part));
    mkdirSync(path.dirname(file), { recursive: true });
    if (target) symlinkSync(target, file);
    else if (!name.endsWith("!")) chmodSync(file, 0o755);
  }
  vi.stubEnv("HOME", home);
  vi.stubEnv("RUSTUP_HOME", "");
  vi.stubEnv("PATH", path.join(home, PATH));
  const { readable } = findPrograms(path.join(home, "project"));
  const inHome = readable.filter((file) => file.startsWith(home));
  return inHome.map((file) => path.relative(home, file)).sort();
}

test.each([
  [
    ".cargo/bin",
    [".cargo/bin/cargo", ".cargo/credentials.toml", ".rustup/toolchains/a"],
    [".cargo/bin", ".rustup/toolchains"],
  ],
  [
    ".nvm/v20/bin",
    [".nvm/v20/bin/node", ".nvm/v20/lib/a", ".nvm/v20/etc/npmrc", ".npmrc"],
    [".nvm/v20/bin", ".nvm/v20/lib"],
  ],
  [
    ".asdf/shims",
    [".asdf/shims/ruby", ".asdf/installs/a", ".tool-versions!"],
    [".asdf/installs", ".asdf/shims", ".tool-versions"],
  ],
  [
    ".local/bin",
    [".local/share/v/bin/a", ".local/share/v/lib/a", ".local/bin/a -> .local/share/v/bin/a"],
    [".local/bin", ".local/share/v/bin", ".local/share/v/lib"],
  ],
  ["bin", ["bin/a", "lib/mine", "lib/node_modules/npm/a"], ["bin", "lib/node_modules"]],
  [".", ["script", "diary!"], ["script"]],
  ["bin", ["diary!", ".ssh/a", "bin/a -> diary", "bin/b -> .ssh/a", "bin/c -> ."], ["bin"]],
  ["a/bin", ["a/bin/a", "a/lib -> ."], ["a/bin"]],
  ["project/bin", ["other/bin/a", "project/bin/a -> other/bin/a"], []],
  ["project/bin", ["other/bin/a", "project/bin -> other/bin"], []],
])("with ~/%s on the PATH and the files %j, open only %j", (PATH, names, expected) => {
  expect(opened(PATH, names)).toEqual(expected);
});
