import path from "node:path";
import { Workspace } from "@byhand/core";
import { makeFolder, TOKEN } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { attachments } from "../src/attach.ts";

const folder = makeFolder({
  "outside.txt": "out",
  "in/a.txt": `one ${TOKEN}`,
  "in/my notes.md": "two",
  "in/test/big.txt": "x".repeat(20_001),
  "in/.env": "A=1",
  "in/image.png": Buffer.alloc(100),
});
const workspace = new Workspace(path.join(folder, "in"));

async function attach(text, mayRead = true) {
  const notices = [];
  const onEvent = ({ message }) => notices.push(message);
  return { files: await attachments(text, { workspace, mayRead, onEvent }), notices };
}

test("a file is attached once, with its secrets hidden", async () => {
  const { files } = await attach("Is @a.txt, (@a.txt) or @a.txt's text long?");
  expect(files).toBe('\n\n<file path="a.txt">\none ghp_[secret hidden]\n</file>');
});

test.each(['@"my notes.md"?', "@'my notes.md'", "@my\\ notes.md."])(
  "%s may have spaces",
  async (text) => {
    expect((await attach(text)).notices).toEqual(["Attached my notes.md (3 bytes)."]);
  },
);

test.each(["me@a.txt", "@types/node", "@test", '@app.route("/x")', "@/parts/Button", "@secrets"])(
  "%s stays text",
  async (text) => expect(await attach(text, false)).toEqual({ files: "", notices: [] }),
);

test("a mistyped file stays text, with a notice", async () => {
  const notices = ["@b.txt is not a file, so it stays text."];
  expect(await attach("See @b.txt.")).toEqual({ files: "", notices });
});

test.each([
  ["@.env", true, /private|secret/],
  ["@../outside.txt", true, /outside the workspace/],
  ["@image.png", true, /binary/],
  ["@test/big.txt", true, /20001 bytes.*allows 20000/],
  ["@a.txt", false, /--no-file-read/],
])("%s is refused with the reason", async (text, mayRead, reason) => {
  await expect(attach(text, mayRead)).rejects.toThrow(reason);
});
