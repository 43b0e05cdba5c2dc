import { agentAt, listSteps, parseStep } from "@byhand/cli/course";
import { code, codeBlock, figure, type Highlight } from "../html.ts";
import { drawHunks } from "./diff.ts";

/** A step of the one-file agent: all of it, one hunk such as `2`, or a range such as `2-4`. */
export function step([id = "", range]: string[], highlight: Highlight): string {
  const found = listSteps().find((each) => each.id === id);
  if (!found) throw new Error(`There is no step ${id}.`);
  const all = parseStep(found);
  const numbers = hunksIn(range, all.length);
  const hunks = all.filter((_, index) => numbers.includes(index + 1));

  const caption = `<span>Your ${code("agent.ts")}</span><span>step ${id}</span>`;
  return figure("change", caption, drawHunks(hunks, "ts", highlight));
}

/** The whole agent, as it is after a step or a chapter. */
export function agent([id = ""]: string[], highlight: Highlight): string {
  const caption = `<span>Your ${code("agent.ts")}</span>`;
  return figure("whole", caption, codeBlock(highlight(agentAt(id), "ts")));
}

export function hunksIn(range: string | undefined, count: number): number[] {
  const [first = 1, last = first] = range?.split("-").map(Number) ?? [1, count];
  if (!(1 <= first && first <= last && last <= count)) {
    throw new Error(`The step's hunks are 1 to ${count}.`);
  }
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
