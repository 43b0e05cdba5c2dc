// How the playground's tests find and work its parts.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openPage } from "./support.ts";

export const SUMMARISE = "Summarise notes.txt into summary.txt";
export const OLD_SUMMARY = "Last month he was healthy, ate well and escaped twice.\n";

export async function openStage(stage: number | string, look?: Parameters<typeof openPage>[1]) {
  const page = await openPage(`playground.html?stage=${stage}`, look);
  await button(page, "Step").waitFor();
  return page;
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const radio = (page: Page, name: string) => page.getByRole("radio", { name });
export const steps = (page: Page) => page.locator(".pg-step");
export const roles = (page: Page) => page.locator(".pg-messages li b").allTextContents();
export const editor = (page: Page) => page.getByLabel(/^\s*(Editing|Viewing) /);
export const promptBox = (page: Page) => page.getByLabel("Prompt", { exact: true });

export async function start(page: Page, prompt: string) {
  await promptBox(page).fill(prompt);
  await page.keyboard.press("Enter");
}

/** Waits for the run to end, and gives its last step. */
export async function ending(page: Page) {
  await page.getByRole("button", { name: "Run", disabled: true }).waitFor();
  return steps(page).last().innerText();
}

export async function ask(page: Page, prompt: string) {
  await start(page, prompt);
  return ending(page);
}

export async function step(page: Page, times: number) {
  for (let done = 0; done < times; done++) {
    const before = await steps(page).count();
    await button(page, "Step").press("Enter");
    await steps(page).nth(before).waitFor();
    expect(await steps(page).count()).toBe(before + 1);
  }
}

export const file = (page: Page, name: string) =>
  page.getByRole("radiogroup", { name: "File to open" }).getByRole("radio", { name });

export async function edit(page: Page, name: string, text: string) {
  await file(page, name).check();
  await editor(page).fill(text);
}

export async function textOf(page: Page, name: string) {
  await file(page, name).check();
  return editor(page).inputValue();
}
