// Only the text of the profile is checked here. It has never been run on a Mac.
import { expect, test } from "vitest";
import { macos } from "../src/sandboxes/macos.ts";
import { makeFolder } from "../src/testing.ts";

function wrap() {
  const scratch = makeFolder();
  const view = { root: "/project", writable: true, places: [], scratch };
  return { scratch, ...macos.wrap({ program: "/bin/sh", args: [], env: {} }, view) };
}

test("other processes are closed to a command before its own are opened", () => {
  expect(wrap().args[1]).toMatch(
    /\(deny process-info\*\)\n\(allow [^\n]*\(target same-sandbox\)\)/,
  );
});

test("git is told not to look for the system's settings", () => {
  const { env, scratch } = wrap();
  expect(env).toMatchObject({ GIT_CONFIG_NOSYSTEM: "1", HOME: scratch, TMPDIR: scratch });
});
