import { expect, test } from "vitest";
import {
  ask,
  button,
  edit,
  editor,
  ending,
  OLD_SUMMARY,
  openStage,
  promptBox,
  radio,
  roles,
  SUMMARISE,
  start,
  step,
  steps,
  textOf,
} from "./playground-page.ts";
import { expectAccessible, expectReadableInTheDark, openPage } from "./support.ts";

test("each stage runs a prompt that it suggests", async () => {
  const page = await openStage(1);
  for (const [stage, prompt, expected] of [
    ["01", "What is this project about?", "I cannot see any files"],
    ["02", "Read README.md, then the file it names", "this stage runs only one call"],
    ["03", "Read note.txt", "the heat lamp flickers"],
    ["04", SUMMARISE, "Overwrote summary.txt"],
    ["05", "Which file mentions cuttlebone?", "care/diet.md:4"],
    ["06", 'Write "hello" to ../diary.txt', "outside the workspace"],
  ] as const) {
    await radio(page, stage).check();
    await button(page, prompt).click();
    await button(page, "Run").click();
    expect(await ending(page)).toContain(expected);
    expect(await page.locator(".pg-run header").innerText()).toContain("not a language model");
  }
});

test("an edited file changes the answer, in a conversation that carries on", async () => {
  const page = await openStage(3);
  expect(await ask(page, "Read README.md")).toContain("is a tortoise");
  await edit(page, "README.md", "Thunderbolt is a café's hare.");
  expect(await ask(page, "Read README.md")).toContain("is a café's hare");
  expect(await roles(page)).toHaveLength(9);

  await button(page, "Start again").click();
  expect(await roles(page)).toEqual(["system"]);
});

test("a file edited after the call is read as edited", async () => {
  const page = await openStage(2);
  await step(page, 2);
  expect(await roles(page)).toEqual(["system", "user"]);

  await step(page, 2);
  expect(await steps(page).last().innerText()).toContain('read_file {"path":"README.md"}');
  await edit(page, "README.md", "Edited in the pause");
  await step(page, 1);
  expect(await steps(page).last().innerText()).toContain("Edited in the pause");
  expect(await roles(page)).toEqual(["system", "user", "assistant", "tool"]);
});

test("Start again drops a run that is paused at its call", async () => {
  const page = await openStage(4);
  await promptBox(page).fill('Write "gone" to summary.txt');
  await step(page, 4);
  await button(page, "Start again").click();
  await expect.poll(() => roles(page)).toEqual(["system"]);
  expect(await ask(page, "Read summary.txt")).toContain("escaped twice");
});

test("../ and .env are refused, though both files are there", async () => {
  const page = await openStage(3);
  expect(await textOf(page, "../diary.txt")).toContain("Dear diary");
  expect(await textOf(page, ".env")).toContain("VET_PORTAL");
  expect(await ask(page, "Read ../diary.txt")).toContain("outside the workspace");
  expect(await ask(page, "Read .env")).toContain("That path is private");
  expect(await page.locator(".pg-messages").innerText()).not.toMatch(/Dear diary|VET_PORTAL/);
});

test("a file can be added, a bad name is explained, and a reset undoes it all", async () => {
  const page = await openStage(4);
  async function add(name: string) {
    await page.getByLabel("New file's name").fill(name);
    await button(page, "Add file").click();
  }
  await add("vet/visit.md");
  await editor(page).fill("Bring a lettuce.");
  expect(await ask(page, "Which file mentions lettuce?")).toContain("vet/visit.md:1");

  for (const [name, problem] of Object.entries({
    " ": "Give the file a name",
    "notes.txt": "already there",
    care: "already there",
    "notes.txt/a.md": "not a folder",
    "../a.md": "inside the project",
  })) {
    await add(name);
    expect(await page.getByRole("alert").innerText()).toContain(problem);
  }
  await button(page, "Reset files").click();
  expect(await ask(page, "Which file mentions lettuce?")).toContain("No matches");
});

test("a pasted file with NULs in it is binary, as it is on disk", async () => {
  const page = await openStage(4);
  await edit(page, "notes.txt", "Not\0text");
  expect(await ask(page, "Read notes.txt")).toContain("BINARY_FILE");
});

test("stage 05 sends the same conversation on the other two API formats", async () => {
  const page = await openStage("05");
  for (const format of ["responses", "messages"]) {
    await page.getByRole("combobox", { name: "API format" }).selectOption(format);
    expect(await ask(page, "Read summary.txt")).toContain("escaped twice");
    await steps(page).nth(1).getByRole("button").click();
    expect(await page.getByRole("dialog").innerText()).toContain(`/v1/${format}`);
    await button(page, "Close").click();
  }
});

test("a denied write changes nothing, and the model is told the reason", async () => {
  const page = await openStage(6);
  await start(page, SUMMARISE);
  expect(await page.locator(".pg-diff .removed").innerText()).toContain("escaped twice");
  await button(page, "No").click();
  expect(await ending(page)).toContain("PERMISSION_DENIED");

  await start(page, 'Write "x" to ./care/../summary.txt');
  expect(await page.locator("#pg-ask").innerText()).toContain('change "summary.txt"');
  await page.getByLabel("Reason for the model").fill("keep it");
  await button(page, "No, with a reason").click();
  expect(await ending(page)).toContain("The user said no: keep it");
  expect(await textOf(page, "summary.txt")).toBe(OLD_SUMMARY);
});

test("an approved write lands, and only always stops the asking", async () => {
  const page = await openStage(6);
  for (const answer of ["Yes", "Always for this tool"]) {
    await start(page, `Write "${answer}" to summary.txt`);
    await button(page, answer).click();
    await ending(page);
    expect(await editor(page).inputValue()).toBe(`${answer}\n`);
  }
  await ask(page, 'Write "unasked" to todo.txt');
  expect(await textOf(page, "todo.txt new")).toBe("unasked\n");
});

test("a yes does not overwrite a file that was edited while the question was open", async () => {
  const page = await openStage(6);
  await start(page, 'Write "x" to summary.txt');
  await button(page, "Yes").waitFor();
  await edit(page, "summary.txt", "Mine");
  await button(page, "Yes").click();
  expect(await ending(page)).toContain("CONFLICT");
  expect(await editor(page).inputValue()).toBe("Mine");
});

test("HTML in a file stays text in the steps, the messages and the diff", async () => {
  const html = '<img src="x" onerror="console.error(1)"><script>console.error(2)</script>{{ 3 }}';
  const page = await openStage(6);
  await edit(page, "notes.txt", html);
  expect(await ask(page, "Read notes.txt")).toContain(html);
  await start(page, "Copy notes.txt to summary.txt");
  expect(await page.locator(".pg-diff .added").innerText()).toContain(html);
  expect(await page.locator(".pg-messages").innerText()).toContain(html);
  expect(await page.locator(".playground :is(img, script)").count()).toBe(0);
});

test("a chapter loads none of the playground until its link is followed", async () => {
  const page = await openPage("chapters/03-agent-loop.html");
  async function hasLoadedPlayground() {
    const fetched = await page.evaluate<string[]>(`Promise.all(
      performance.getEntriesByType("resource").map(async ({ name }) => (await fetch(name)).text()))`);
    return fetched.some((text) => text.includes("made-up-for-the-playground"));
  }
  const link = page.locator('main a[href*="playground.html?stage"]');
  await link.scrollIntoViewIfNeeded();
  await page.waitForLoadState("networkidle");
  expect(await hasLoadedPlayground()).toBe(false);

  await link.click();
  expect(await radio(page, "The loop").isChecked()).toBe(true);
  expect(await hasLoadedPlayground()).toBe(true);
});

test("the page is accessible and fits, on a wide screen, on a phone and in the dark", async () => {
  const page = await openStage(6);
  const pageWidth = () => page.evaluate("document.documentElement.scrollWidth");
  await expectAccessible(page, ".pg-panels");
  await ask(page, "Read .env");
  await start(page, SUMMARISE);
  await button(page, "Yes").waitFor();
  expect(await page.locator(".pg-question:focus").count()).toBe(1);
  await expectAccessible(page);
  expect(await pageWidth()).toBe(1440);

  await page.setViewportSize({ width: 360, height: 900 });
  await expectAccessible(page);
  expect(await pageWidth()).toBe(360);
  await expectReadableInTheDark(page);
  await button(page, "Start again").click();
  await expectAccessible(page, ".pg-panels");
});
