import fs from "node:fs";
import path from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { lockFile } from "../src/storage/process-lock.ts";
import { makeFolder } from "../src/testing.ts";

afterEach(() => void vi.restoreAllMocks());

/** A running process that has just written its lock file, and does `meanwhile` when we wait. */
function rival(pid: number, meanwhile = (_lock: string) => {}) {
  const folder = makeFolder({ [`a.${pid}.lock`]: "" });
  const lock = path.join(folder, `a.${pid}.lock`);
  vi.spyOn(Date, "now").mockReturnValue(fs.statSync(lock).mtimeMs);
  vi.spyOn(process, "kill").mockReturnValue(true);
  const wait = vi.spyOn(Atomics, "wait").mockImplementation(() => {
    meanwhile(lock);
    return "timed-out";
  });
  const take = () => lockFile(path.join(folder, "a.jsonl"));
  return { lock, wait, take, files: () => fs.readdirSync(folder) };
}

test("of two that ask together, the lower process id wins", () => {
  const { take, files } = rival(process.pid + 1, fs.rmSync);
  take();
  expect(files()).toEqual([`a.${process.pid}.lock`]);
});

test("and the higher one gives way at once", () => {
  const { take, files, wait } = rival(process.pid - 1);
  expect(take).toThrow(`in use by process ${process.pid - 1}`);
  expect([files(), wait.mock.calls]).toEqual([[`a.${process.pid - 1}.lock`], []]);
});

test("a higher one that got there first keeps its lock", () => {
  const { take, files } = rival(process.pid + 1);
  expect(take).toThrow(`in use by process ${process.pid + 1}`);
  expect(files()).toEqual([`a.${process.pid + 1}.lock`]);
});

test("a lock that has been held for a while is refused with no wait", () => {
  const { take, lock, wait } = rival(process.pid + 1);
  const earlier = new Date(Date.now() - 5000);
  fs.utimesSync(lock, earlier, earlier);
  expect(take).toThrow("in use");
  expect(wait).not.toHaveBeenCalled();
});
