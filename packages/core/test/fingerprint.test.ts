import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { noLinks } from "../src/testing.ts";
import { codeOf, open } from "./support.ts";

test.each(["", "text\r\n", "\0\x01"])("the fingerprint of %j is its SHA-256", async (content) => {
  const { workspace } = open({ "a.txt": content });
  const hash = createHash("sha256").update(content).digest("hex");
  expect(await workspace.fingerprint("./a.txt")).toEqual({ path: "a.txt", hash });
});

test("a file that is not there has no hash", async () => {
  const fingerprint = await open().workspace.fingerprint("new/a.txt");
  expect(fingerprint).toEqual({ path: "new/a.txt", hash: undefined });
});

test("a folder has no hash", async () => {
  expect(await open().workspace.fingerprint(".")).toEqual({ path: ".", hash: undefined });
});

test("a file over the size limit is not hashed, nor taken for a missing one", async () => {
  const { workspace } = open({ "a.txt": "12345" }, { maxFileSize: 4 });
  expect((await workspace.fingerprint("a.txt")).hash).toBe("too large");
});

test.skipIf(noLinks())("a link has the fingerprint of its file", async () => {
  const { workspace, link } = open({ "real.txt": "text" });
  link("link.txt", "real.txt");
  expect(await workspace.fingerprint("link.txt")).toEqual(await workspace.fingerprint("real.txt"));
});

test.each([
  ["../out.txt", "ACCESS_DENIED"],
  [".env", "ACCESS_DENIED"],
])("%s has no fingerprint", async (file, code) => {
  const { workspace } = open({ "../out.txt": "x", ".env": "KEY=made-up" });
  expect(await codeOf(workspace.fingerprint(file))).toBe(code);
});
