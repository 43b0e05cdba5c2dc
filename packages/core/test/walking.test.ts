import fs from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import type { Workspace } from "../src/index.ts";
import { codeOf, open } from "./support.ts";

afterEach(() => void vi.restoreAllMocks());

/** Runs `action` just after `folder` has been listed. */
function afterListing(folder: string, action: () => void) {
  const list = fs.readdirSync;
  return vi.spyOn(fs, "readdirSync").mockImplementation((...args) => {
    const names = list(...args);
    if (args[0] === folder) action();
    return names;
  });
}

test.each<[string, (workspace: Workspace, signal: AbortSignal) => Promise<unknown>]>([
  ["a search", (workspace, signal) => workspace.search("x", ".", signal)],
  ["a walk", (workspace, signal) => workspace.walk(".", signal)],
  ["the look for private places", (workspace, signal) => workspace.privatePlaces(signal)],
])("Ctrl-C stops %s where it is", async (_, start) => {
  const { workspace, at } = open({ "a/x": "", "b/x": "" });
  const stop = new AbortController();
  const listed = afterListing(at("a"), () => stop.abort());
  expect(await codeOf(start(workspace, stop.signal))).toBe("INTERRUPTED");
  expect(listed.mock.calls.at(-1)?.[0]).toBe(at("a"));
});

function openVanishing() {
  const opened = open({ ".env": "", ".swap": "", "a/kept": "", "a/temp": "", "b/.env": "" });
  afterListing(opened.at("a"), () => {
    for (const name of [".swap", "a/temp", "b"]) fs.rmSync(opened.at(name), { recursive: true });
  });
  return opened;
}

test("what vanishes while private places are looked for is no error, and no place", async () => {
  const { workspace, at } = openVanishing();
  expect((await workspace.privatePlaces()).map(({ absolute }) => absolute)).toEqual([at(".env")]);
});

test("what vanishes during a search is no gap", async () => {
  expect(await openVanishing().workspace.search("x", ".")).toMatchObject({ searched: 1, gaps: [] });
});

test.runIf(process.platform === "linux")("a name that is not UTF-8 has not vanished", async () => {
  const { workspace, root } = open();
  fs.writeFileSync(Buffer.from(`${root}/\xff.pem`, "latin1"), "");
  expect(await codeOf(workspace.privatePlaces())).toBe("ACCESS_DENIED");
});
