import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import {
  ask,
  button,
  edit,
  editor,
  ending,
  openStage,
  promptBox,
  radio,
  roles,
  start,
  step,
  steps,
  textOf,
} from "./playground-page.ts";

const FILL_STORAGE = `for (let size = 2 ** 23; size >= 1; size /= 2) {
  try { sessionStorage.filler = (sessionStorage.filler ?? "") + "x".repeat(size) } catch {}
}`;

async function leaveAndReturn(page: Page) {
  await page.getByRole("link", { name: "Set-up", exact: true }).click();
  await page.locator(".playground").waitFor({ state: "detached" });
  await page.goBack();
  await button(page, "Step").waitFor();
}

async function reload(page: Page) {
  await page.reload();
  await button(page, "Step").waitFor();
}

test("the edits, the run and its open question outlast leaving the page, and a reload", async () => {
  const page = await openStage(6);
  await page.getByRole("combobox", { name: "API format" }).selectOption("messages");
  await edit(page, "notes.txt", "Mine\n");
  await start(page, "Copy notes.txt to summary.txt");
  await button(page, "Yes").waitFor();
  await edit(page, "notes.txt", "Edited after it was read");
  await button(page, "Back").click();
  const before = await page.locator(".pg-panels").innerText();

  for (const goAway of [leaveAndReturn, reload]) {
    await goAway(page);
    expect(await page.locator(".pg-panels").innerText()).toBe(before);
  }
  await button(page, "Step").click();
  await button(page, "Yes").click();
  await button(page, "Run").click();
  await ending(page);
  expect(await textOf(page, "summary.txt")).toBe("Mine\n");
  expect(await textOf(page, "notes.txt")).toBe("Edited after it was read");
  expect(await page.getByRole("combobox", { name: "API format" }).inputValue()).toBe("messages");
});

test("the stage, the recording and the place in each outlast a switch and a reload", async () => {
  const page = await openStage(6);
  await step(page, 2);
  await radio(page, "Watch a real model").check();
  await page.getByRole("combobox").selectOption("03-follow");
  await step(page, 4);

  for (const between of [async () => {}, reload]) {
    await between(page);
    await radio(page, "Run a stage").check();
    expect(await radio(page, "Permissions").isChecked()).toBe(true);
    expect(await steps(page).count()).toBe(2);
    await between(page);
    await radio(page, "Watch a real model").check();
    expect(await page.getByRole("combobox").inputValue()).toBe("03-follow");
    expect(await roles(page)).toEqual(["system", "user", "assistant"]);
  }
});

test("a run needs no connection, so a reload shows the run that happened", async () => {
  const page = await openStage(5);
  await page.route("**/chunks/*", (route) => route.abort());
  for (const format of ["responses", "messages", "chat"]) {
    await page.getByRole("combobox", { name: "API format" }).selectOption(format);
    expect(await ask(page, `Write "café" to ${format}.txt`)).toContain(`Created ${format}.txt`);
  }
  const before = await steps(page).allInnerTexts();
  await page.unrouteAll();
  await reload(page);
  expect(await steps(page).allInnerTexts()).toEqual(before);
});

test("what is stored is ignored if it is damaged or of another version", async () => {
  const page = await openStage(3);
  const value = { format: "chat", actions: [], position: 0, prompt: "Stored", openFile: "" };
  const editOfFolder = { ...value, actions: [{ type: "edit", name: "care", text: "" }] };
  const fresh = "What is this project about?";
  for (const [stored, prompt] of [
    [JSON.stringify({ version: 1, value }), "Stored"],
    [JSON.stringify({ version: 2, value }), fresh],
    [JSON.stringify({ version: 1, value: editOfFolder }), fresh],
    ['{"version":1,"val', fresh],
  ]) {
    await page.evaluate(`sessionStorage["byhand-playground:stage-3"] = ${JSON.stringify(stored)}`);
    await reload(page);
    expect(await promptBox(page).inputValue()).toBe(prompt);
  }
});

test.each([
  ["full", FILL_STORAGE],
  ["blocked", "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error() } })"],
])("storage that is %s is reported, and the work outlasts leaving the page", async (_, script) => {
  const page = await openStage(3);
  await page.addInitScript(script);
  await reload(page);
  await edit(page, "notes.txt", "Mine");
  await step(page, 2);
  expect(await page.getByRole("alert").innerText()).toContain("storage is full or blocked");
  await leaveAndReturn(page);
  expect(await editor(page).inputValue()).toBe("Mine");
  expect(await steps(page).count()).toBe(2);
});
