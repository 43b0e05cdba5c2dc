// Chapter 20's web service, as a process of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { createSimulator, hang, use } from "@byhand/practice";
import { envServing } from "@byhand/providers/testing";
import { nodeArguments } from "@byhand/terminal/testing";
import { expect, onTestFinished, test } from "vitest";
import { expectAccessible, newPage } from "./support.ts";

const MAIN = new URL("../../packages/20-pause/examples/service/main.ts", import.meta.url);

function makeWork() {
  const work = mkdtempSync(path.join(tmpdir(), "byhand-service-"));
  onTestFinished(() => rmSync(work, { recursive: true, force: true, maxRetries: 3 }));
  return work;
}

async function start(work: string, port = "0", model = ["--provider", "practice"]) {
  const args = nodeArguments(MAIN, ["ada", ...model, "--port", port]);
  const env = { ...process.env, BYHAND_WORK: work, BYHAND_HOME: path.join(work, "home") };
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const kill = async () => void (child.kill("SIGKILL") && (await closed));
  onTestFinished(kill);
  for await (const line of createInterface({ input: child.stdout })) {
    if (line.startsWith("ada ")) return { link: new URL(line.slice(4)), kill };
  }
  throw new Error("The service printed no link.");
}

test("a question outlasts a kill, and a double click on the page runs its call once", async () => {
  const work = makeWork();
  const file = path.join(work, "service/ada/workspace/todo.txt");
  const markup = `<b>Vet</b> on Friday, ${"or_later_".repeat(12)}`;
  const first = await start(work);
  const page = await newPage(390);

  await page.goto(first.link.href);
  expect(page.url()).not.toContain("token");
  expect(await page.locator("header").innerText()).toContain("not a language model");
  await expectAccessible(page);
  await page.getByLabel("Start a run").fill(`Write '${markup}' to todo.txt`);
  await page.getByRole("button", { name: "Start" }).click();
  expect(await page.locator(".question").innerText()).toContain(`+ ${markup}`);
  expect(await page.locator("b").count()).toBe(0);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(390);
  await expectAccessible(page);

  await first.kill();
  await start(work, first.link.port);
  await page.reload();
  expect(existsSync(file)).toBe(false);
  const run = page.url();
  await page.getByRole("button", { name: "Approve" }).dblclick();
  await expect.poll(() => existsSync(file)).toBe(true);
  // The first tab may be left on either click's reply.
  const other = await newPage(390);
  await other.goto(run);
  await other.getByText("This run is over.").waitFor();
  expect(await other.locator(".result").count()).toBe(1);
  expect(await other.getByRole("button").count()).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(`${markup}\n`);
});

test("the page shows each step as it comes, and cancels a run that is still working", async () => {
  const { fetch } = createSimulator([use("read_file", { path: "notes.txt" }), hang()]);
  const { OPENAI_BASE_URL: url = "" } = await envServing(fetch);
  const { link } = await start(makeWork(), "0", ["--base-url", url, "--model", "scripted"]);
  const page = await newPage(1280);

  await page.goto(link.href);
  await page.getByLabel("Start a run").fill("Read notes.txt");
  await page.getByRole("button", { name: "Start" }).click();
  await page.getByText("Buy a spare bulb").waitFor();
  await page.getByRole("button", { name: "Cancel" }).click();
  await page.getByText("Stopped: interrupted.").waitFor();
});
