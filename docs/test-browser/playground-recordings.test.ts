import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { NOTES, noteOn } from "../playground/notes.ts";
import { button, ending, openStage, radio, roles, steps } from "./playground-page.ts";
import { real } from "./recordings.ts";
import { expectAccessible, expectReadableInTheDark, isInSight, openPage } from "./support.ts";

const chosen = (page: Page) => page.getByRole("combobox").inputValue();

async function play(page: Page, name: string) {
  await page.getByRole("combobox").selectOption(name);
  await button(page, "Run").click();
  await ending(page);
}

test("every real recording is offered, with what to look for, its chapter and any failure", async () => {
  expect(Object.keys(NOTES).sort()).toEqual(real.map(({ scene }) => scene.name).sort());
  const page = await openStage(5);
  await radio(page, "Watch a real model").check();
  // Stage 05 has none of its own, and those with tools lead.
  expect(await chosen(page)).toBe("02-read");
  expect(await page.getByRole("option").count()).toBe(real.length);

  for (const recording of real) {
    const { name, stage } = recording.scene;
    const { title, lookFor, missed } = noteOn(recording);
    await page.getByRole("combobox").selectOption(name);
    const option = (await page.locator("option:checked").textContent())?.trim();
    expect(option).toBe(`Stage ${stage}: ${title}${missed ? " (the model failed)" : ""}`);
    const hint = await page.locator(".pg-hint").innerText();
    expect(hint).toContain(lookFor);
    expect(hint.includes("The model failed"), name).toBe(missed !== undefined);
    const link = await page.locator(".pg-setup a").getAttribute("href");
    expect(link).toContain(`/chapters/${/^\d\d/.exec(name) ?? stage}-`);
  }
  await page.locator(".pg-setup a").click();
  await page.locator(".source-panel").waitFor();
});

test("the recordings open on the stage's own, and each has an address", async () => {
  const page = await openStage(4);
  await radio(page, "Watch a real model").check();
  expect(await chosen(page)).toBe("04-summarise");
  await page.getByRole("combobox").selectOption("08-edit");
  await expect.poll(() => new URL(page.url()).search).toBe("?recording=08-edit");

  await page.goto(new URL("?stage=9", page.url()).href);
  expect(await chosen(page)).toBe("09-green");
  expect(await page.getByRole("alert").innerText()).toContain("This is a recording of it");
});

test("a replay shows its chapter's point: the chunks, the MCP server, the masking", async () => {
  const page = await openPage("playground.html?recording=04-unread");
  await play(page, "11-real");
  const chunks = await page.locator(".pg-chunks span").allTextContents();
  expect(chunks.length).toBeGreaterThan(1);
  expect(await steps(page).last().innerText()).toContain(chunks.join(""));

  await play(page, "15-vet");
  expect(await page.locator(".pg-run").innerText()).toContain("MCP server vet: 1 tool");

  await play(page, "13-read");
  const masking = steps(page).filter({ hasText: "masks old results" }).first();
  await masking.getByRole("radio").check();
  expect(await masking.innerText()).toMatch(/context: \d+ of \d+ tokens/);
  const shortened = page.locator(".pg-messages .rewritten").first();
  expect(await shortened.innerText()).toContain("Shortened to save room");
  expect(await isInSight(shortened)).toBe(true);
  await expectAccessible(page);
  await expectReadableInTheDark(page);
});

test("replies that the practice model made earlier do not pass for the real model's", async () => {
  const page = await openPage("playground.html?recording=17-told");
  await play(page, "17-told");
  const replies = page.locator('[data-role="assistant"] .pg-title');
  expect(await replies.first().innerText()).toContain("not a language model");
  expect(await replies.last().innerText()).toContain("real model");
});

test("a subagent's steps, list and requests are its own, on a wide screen and a phone", async () => {
  const page = await openPage("playground.html?recording=16-explore");
  const list = page.locator(".pg-messages");
  await play(page, "16-explore");
  expect(await list.innerText()).toMatch(/^The message list/);
  expect(await list.innerText()).not.toContain("for another agent");
  expect(await steps(page).last().innerText()).toMatch(/subagents made \d+ of the requests/);

  const first = steps(page).filter({ hasText: "Subagent: The program sends request 1" }).first();
  await first.getByRole("radio").check();
  expect(await list.innerText()).toMatch(/^The subagent's list.*for another agent/s);
  for (const width of [1440, 360]) {
    await page.setViewportSize({ width, height: 900 });
    const all = [steps(page).first(), first, steps(page).last()];
    const [start, nested, end] = await Promise.all(all.map((each) => each.boundingBox()));
    expect(nested?.x).toBeGreaterThan(Number(start?.x));
    expect(end?.x).toBe(start?.x);
    await expectAccessible(page, ".playground");
  }
});

test("a recording plays under its model's name, and a Step after its end changes nothing", async () => {
  const recording = real.find(({ scene }) => scene.name === "03-follow");
  const done = recording?.events.at(-1);
  if (!recording || done?.type !== "done") throw new Error("03-follow is not recorded to its end.");
  const page = await openPage("playground.html?recording=03-follow");
  await button(page, "Run").click();
  expect(await ending(page)).toContain(done.answer);
  expect((await roles(page)).at(-1)).toBe("assistant");
  expect(await page.locator(".pg-run header").innerText()).toContain(recording.model);

  const played = await steps(page).allInnerTexts();
  await button(page, "Step").press("Enter");
  expect(await steps(page).allInnerTexts()).toEqual(played);
  await radio(page, "Step 1:").check();
  expect(await roles(page)).toEqual(["system", "user"]);
  await expectAccessible(page, ".playground");
});
