import { existsSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { type Step, say, use } from "@byhand/practice";
import { bundle, openTerminal } from "@byhand/terminal/testing";
import { beforeEach, expect, test, vi } from "vitest";
import { byhand, jsonLines, MAIN, modelFlags, typeNpmStartIn } from "./support.ts";

let home = "";
beforeEach(() => {
  home = path.join(makeFolder(), "home");
  vi.stubEnv("BYHAND_HOME", home);
});

async function flagsFor(...script: Step[]) {
  return [...(await modelFlags(...script)), "-w", makeFolder({ "a.txt": "apples\n" })];
}

const listed = async () => jsonLines((await byhand("sessions", "--json")).stdout);

test("ask names its session, which sessions lists and shows as plain text", async () => {
  const flags = await flagsFor(use("read_file", { path: "a.txt" }), say("Fruit\x1b[2J"), say("Ok"));
  const { stderr } = await byhand("ask", ...flags, "Read\x07 a.txt");
  const [{ id }] = await listed();
  expect(stderr).toContain(`session    ${id}`);
  expect((await byhand("sessions")).stdout).toContain("Read\\u0007 a.txt");
  expect((await byhand("sessions", id.slice(0, 4))).stdout).toMatch(/apples\nFruit\\u001b\[2J/);
  expect(JSON.parse((await byhand("sessions", id, "--json")).stdout).messages).toHaveLength(4);

  const resumed = await byhand("ask", ...flags, "--resume", id, "Thanks");
  expect(resumed.stderr).toMatch(/you asked {2}Read.*\nit said {4}Fruit\\u001b/);
});

test("a call whose arguments are not JSON is shown as it came", async () => {
  await byhand("ask", ...(await flagsFor(use("read_file", '{"path": "a.t'), say("Oh."))), "Go");
  const [{ id }] = await listed();
  expect((await byhand("sessions", id)).stdout).toMatch(
    /read_file \{"path": "a\.t\n.*INVALID_PARAM/,
  );
});

test("a paused session is marked, and shows its question until ask answers it", async () => {
  const flags = await flagsFor(use("write_file", { path: "b.txt", content: "x" }), say("Made."));
  expect((await byhand("ask", ...flags, "--pause", "Go")).code).toBe(3);
  const [{ id, paused }] = await listed();
  const { messages, pending } = JSON.parse((await byhand("sessions", id, "--json")).stdout);
  expect([paused, messages.at(-1).role]).toEqual([true, "assistant"]);
  expect((await byhand("sessions", id)).stdout).toMatch(
    new RegExp(`create "b.txt".*--approve ${pending[0].id}\n.*--deny ${pending[0].id}\n`, "s"),
  );

  const answered = await byhand("ask", ...flags, "--resume", id, "--approve", pending[0].id);
  expect([answered.stdout, (await listed())[0].paused]).toEqual(["Made.\n", undefined]);
});

test("one damaged file does not break the list", async () => {
  await byhand("ask", ...(await flagsFor(say("Hi."))), "Hello");
  writeFileSync(path.join(home, "sessions", "00000000.jsonl"), "\0\0\0");
  const { stdout, code } = await byhand("sessions");
  expect([code, stdout.includes("Hello"), stdout.includes("damaged")]).toEqual([0, true, true]);
});

test("an answer from the cache says so, and --no-cache asks again", async () => {
  const flags = await flagsFor(say("One."), say("Two."));
  await byhand("ask", ...flags, "Hello");
  expect(await byhand("ask", ...flags, "Hello")).toMatchObject({
    stdout: "One.\n",
    stderr: expect.stringContaining("From the cache"),
  });
  const fresh = await byhand("ask", ...flags, "--no-cache", "Hello");
  expect(fresh.stdout).toBe("Two.\n");
  expect(fresh.stderr).not.toContain("From the cache");
});

test.each([[["ask", "--no-memory", "Hello"]], [["analyze"]]])("%j stores nothing", async (args) => {
  expect((await byhand(...args, ...(await flagsFor(say("Hi."))))).stdout).toBe("Hi.\n");
  expect(existsSync(home)).toBe(false);
});

test.each(["--continue --no-memory", "--resume a --no-memory", "--continue --resume a"])(
  "%s is wrong usage",
  async (flags) => {
    await expect(byhand("ask", ...flags.split(" "), "Hi")).rejects.toThrow("cannot be used with");
  },
);

test("a prompt straight after --resume is refused, with the cure", async () => {
  await expect(byhand("ask", "--resume", "And then?")).rejects.toThrow(
    /And then\?.*read as a session's id.*--continue "PROMPT"/s,
  );
});

test("chat resumes the session of the user's folder, and /new leaves that", async () => {
  const [folder, model] = [makeFolder(), await modelFlags(say("One."), say("Two."))];
  await byhand("ask", ...model, "-w", folder, "First");
  typeNpmStartIn(folder);
  const terminal = await openTerminal(await bundle(MAIN), ["chat", ...model, "--continue"]);
  await terminal.waitFor("it said    One.");
  for (const [line, reply] of [
    ["/new", "empty again"],
    ["Second", "Two."],
    ["/exit", ""],
  ]) {
    await terminal.waitFor("› ");
    terminal.type(`${line}\r`);
    await terminal.waitFor(reply);
  }
  expect(await terminal.exited).toBe(0);
  expect((await listed()).map(({ prompt }) => prompt)).toEqual(["Second", "First"]);
  expect(readdirSync(path.join(home, "sessions"))).toHaveLength(2);
});
