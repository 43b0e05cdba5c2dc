import { readFileSync } from "node:fs";
import path from "node:path";
import { findStage, listSteps, parseStep } from "@byhand/cli/course";
import { expect, test } from "vitest";
import { hunksIn } from "../src/directives/step.ts";
import { DOCS } from "../src/folders.ts";

const steps = listSteps().filter(({ id }) => !id.endsWith(".new"));

// A reader who types what the page shows must end with the code that CI checks.
test.each(steps)("the chapter shows every hunk of step $id, once", (step) => {
  const { id } = findStage(`${step.chapter}`);
  const page = readFileSync(path.join(DOCS, "chapters", `${id}.md`), "utf8");
  const count = parseStep(step).length;
  const shown = [...page.matchAll(/^@step (\S+)(?: (\S+))?$/gm)]
    .filter(([, name]) => name === step.id)
    .flatMap(([, , range]) => hunksIn(range, count));
  expect(shown.toSorted((a, b) => a - b)).toEqual(hunksIn(undefined, count));
});
