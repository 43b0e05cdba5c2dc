import { expect, test } from "vitest";
import {
  ask,
  button,
  edit,
  editor,
  ending,
  file,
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
import { expectAccessible, isInSight } from "./support.ts";

const WRITE = 'Write "new" to summary.txt';
const PHONE = { width: 360, height: 600 };

test("Back, a click and the arrow keys show an earlier step's messages and files", async () => {
  const page = await openStage(4);
  await ask(page, WRITE);
  expect(await roles(page)).toEqual(["system", "user", "assistant", "tool", "assistant"]);
  await button(page, "Back").click();
  await button(page, "Back").click();
  expect(await roles(page)).toEqual(["system", "user", "assistant", "tool"]);

  await page.getByText("The program takes up the call").click();
  expect(await roles(page)).toEqual(["system", "user", "assistant"]);
  expect(await editor(page).inputValue()).toBe(OLD_SUMMARY);
  expect(await editor(page).isEditable()).toBe(false);
  await page.keyboard.press("ArrowDown");
  expect(await editor(page).inputValue()).toBe("new\n");

  await button(page, "Step").click();
  expect(await page.locator(".pg-position").innerText()).toBe("6 of 8");
  await button(page, "Go to the latest step to edit").click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("line");
  expect(await editor(page).inputValue()).toBe("line");
  expect(await roles(page)).toHaveLength(5);
});

test("one stage's writes never pass for another's, or for the next conversation's", async () => {
  const page = await openStage(4);
  await ask(page, WRITE);
  await radio(page, "Permissions").check();
  await edit(page, "notes.txt", "Mine");
  for (const answer of ["Yes", "No"]) {
    await button(page, "Start again").click();
    await start(page, WRITE);
    expect(await page.locator(".pg-diff .removed").innerText()).toContain("escaped twice");
    await button(page, answer).click();
    await ending(page);
  }
  expect(await textOf(page, "summary.txt")).toBe(OLD_SUMMARY);
  expect(await file(page, "summary.txt changed").count()).toBe(0);
  expect(await textOf(page, "notes.txt")).toBe("Mine");

  await radio(page, "Four tools").check();
  expect(await textOf(page, "summary.txt changed")).toBe("new\n");
  expect(await steps(page).count()).toBe(8);
  expect(await ask(page, "Read summary.txt")).toContain("summary.txt says:\n  new");
});

test("keys typed in the editor stay in that file, through a question and a write", async () => {
  const page = await openStage(6);
  await promptBox(page).fill(WRITE);
  await step(page, 4);
  await edit(page, "notes.txt", "Before");
  // An event moves the run on without moving the focus, as its own timer would.
  await button(page, "Run").dispatchEvent("click");
  await button(page, "Yes").waitFor();
  await page.keyboard.type(", during");
  await button(page, "Yes").dispatchEvent("click");
  await ending(page);
  await page.keyboard.type(", after");
  expect(await textOf(page, "summary.txt")).toBe("new\n");
  expect(await textOf(page, "notes.txt")).toBe("Before, during, after");
});

test("Enter on a new prompt runs it in place of the unfinished run, whose write stays", async () => {
  const page = await openStage(4);
  await ask(page, "Read README.md");
  await promptBox(page).fill(WRITE);
  await step(page, 5);
  expect(await editor(page).inputValue()).toBe("new\n");
  expect(await ask(page, "Read summary.txt")).toContain("summary.txt says:\n  new");
  const prompts = await page.locator('[data-role="user"] .pg-text').allTextContents();
  expect(prompts).toEqual(["Read README.md", "Read summary.txt"]);
});

test("an allowed write outlasts a new prompt, a new format and a reload, but not Start again", async () => {
  const page = await openStage(6);
  await promptBox(page).fill(WRITE);
  await step(page, 5);
  await button(page, "Yes").click();
  await page.getByText("The result joins the list").waitFor();
  expect(await ask(page, "Read summary.txt")).toContain("summary.txt says:\n  new");

  await page.getByRole("combobox", { name: "API format" }).selectOption("responses");
  await expect.poll(() => steps(page).count()).toBe(0);
  await page.reload();
  expect(await textOf(page, "summary.txt")).toBe("new\n");
  await button(page, "Start again").click();
  await expect.poll(() => editor(page).inputValue()).toBe(OLD_SUMMARY);
});

test("a double click on an answer hits nothing that takes its place", async () => {
  const page = await openStage(6);
  for (const answer of ["Yes", "No", "Always for this tool"]) {
    await start(page, `Write "${answer}" to todo.txt`);
    await button(page, answer).hover();
    await page.mouse.down();
    await page.mouse.up();
    await ending(page);
    // Wherever this layout puts a suggestion, the second click finds one.
    await page.locator(".pg-suggestions button").first().hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(await promptBox(page).inputValue()).toBe("");
  }
  await button(page, SUMMARISE).click();
  await button(page, "Step").dblclick();
  await steps(page).last().getByText("sends request 1").waitFor();
});

test("Run goes at a pace that can be paused", async () => {
  const page = await openStage(3, { inRealTime: true });
  await start(page, "Which file mentions zebras?");
  await button(page, "Pause").click();
  await page.getByRole("button", { name: "Run", disabled: false }).waitFor();
  expect(await page.getByText("No whole answer").count()).toBe(0);
});

test("an open question is in sight after a visit to the recordings", async () => {
  const page = await openStage(6);
  await start(page, SUMMARISE);
  await button(page, "Yes").waitFor();
  await radio(page, "Watch a real model").check();
  await radio(page, "Run a stage").check();
  expect(await isInSight(button(page, "Yes"))).toBe(true);
  expect(await isInSight(steps(page).last())).toBe(true);
  await button(page, "Yes").click();
  await button(page, "Run").click();
  expect(await ending(page)).toContain("Overwrote summary.txt");
});

test("the address follows the stage, and the stage follows the address", async () => {
  const page = await openStage("none");
  const query = () => new URL(page.url()).search;
  expect(query()).toBe("?stage=3");
  await radio(page, "The loop").press("ArrowRight");
  await expect.poll(query).toBe("?stage=4");

  await page.getByRole("link", { name: "Playground", exact: true }).click();
  await expect.poll(query).toBe("?stage=4");
  await radio(page, "Permissions").check();
  await page.goBack();
  await expect.poll(() => radio(page, "Four tools").isChecked()).toBe(true);
  expect(query()).toBe("?stage=4");
});

test("an address that cannot be followed says why, until the reader chooses", async () => {
  const page = await openStage(7);
  expect(await page.getByRole("alert").innerText()).toMatch(/“7” is not one.*This is stage 03/);
  await radio(page, "Four tools").check();
  expect(await page.getByRole("alert").count()).toBe(0);

  await page.goto(new URL("?recording=<b>x</b>", page.url()).href);
  expect(await page.getByRole("alert").innerText()).toContain("no recording “<b>x</b>”");
});

test("the step cap names no flag", async () => {
  const page = await openStage(3);
  const last = await ask(page, "Which file mentions zebras?");
  expect(last).toContain("still working at the step cap. 8 requests");
  expect(last).not.toContain("--");
});

test("a request opens in sight, by keyboard, and Escape goes back to its step", async () => {
  const page = await openStage(2);
  await page.setViewportSize(PHONE);
  await step(page, 2);
  await radio(page, "Step 2").press("Tab");
  await page.keyboard.press("Enter");
  const request = page.getByRole("dialog").locator("pre");
  expect(await request.innerText()).toContain('"name": "read_file"');
  expect(await isInSight(request)).toBe(true);
  expect(await page.getByRole("dialog").innerText()).toContain("not a language model");
  await expectAccessible(page, "dialog");
  await page.keyboard.press("Escape");
  expect(await page.locator(":focus").innerText()).toBe("The request as sent");
});

test("the page says so if its own script fails, or the whole site's", async () => {
  const page = await openStage(3);
  const contentType = "text/javascript";
  await page.route("**/Playground.*.js", (route) =>
    route.fulfill({ contentType, body: "throw 1" }),
  );
  await page.reload();
  expect(await page.getByRole("alert").innerText()).toContain("script did not load");

  await page.route("**/app.*.js", (route) => route.fulfill({ contentType, body: "" }));
  await page.reload();
  expect(await page.locator("main").innerText()).toContain("If this message stays");
});

test("on a small phone, Step is on the first screen, and the controls cover nothing", async () => {
  const page = await openStage(6, PHONE);
  expect(await isInSight(button(page, "Step"))).toBe(true);
  const place = await button(page, "Step").boundingBox();
  await start(page, WRITE);
  await button(page, "Yes").waitFor();
  await page.evaluate("scrollTo(0, 0)");
  expect(await button(page, "Step").boundingBox()).toEqual(place);

  const controls = await page.locator(".pg-controls").boundingBox();
  for (const panel of await page.locator(".pg-panels > .pg-panel").all()) {
    const box = await panel.boundingBox();
    if (!box || !controls) throw new Error("A part of the page is not drawn.");
    expect(box.y + box.height <= controls.y || box.y >= controls.y + controls.height).toBe(true);
  }

  await button(page, "No").click();
  await ending(page);
  await page.locator(".pg-run").evaluate((element) => element.scrollIntoView());
  expect(await isInSight(button(page, "Step"))).toBe(true);
  expect(await isInSight(page.locator(".pg-messages li").last())).toBe(true);

  await page.getByRole("region", { name: "Messages" }).focus();
  for (const control of ["Reset files", "a file", "the editor", "a new name", "Add file"]) {
    await page.keyboard.press("Tab");
    expect(await isInSight(page.locator(":focus")), control).toBe(true);
  }
});
