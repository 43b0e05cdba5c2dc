import { say } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { expect, test } from "vitest";
import { descriptionExperiment } from "../src/evals/suite.ts";
import { createStage } from "../src/stage.ts";
import { task } from "./support.ts";

async function requestWith(descriptions: Record<string, string>) {
  const harness = await scripted([say("Hello.")]);
  await createStage({ ...harness, descriptions }).ask("Hi");
  return JSON.stringify(harness.server.requests[0]?.body);
}

test("the experiment's two requests differ by one sentence, and by nothing else", async () => {
  const [control, weakened] = descriptionExperiment(task).values();
  const search_files = weakened?.flags?.at(-1)?.replace("search_files=", "") ?? "";
  const sentence = /Use it when you need to know which file[^.]*\. /;
  const original = await requestWith({});

  expect(control).toBe(task);
  expect(original).toMatch(sentence);
  expect(await requestWith({ search_files })).toBe(original.replace(sentence, ""));
});

test("a description for a tool that does not exist is refused", async () => {
  await expect(requestWith({ search: "Finds." })).rejects.toThrow(
    /no tool "search".*search_files/s,
  );
});
