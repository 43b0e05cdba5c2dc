import { appendFileSync } from "node:fs";
import type { Tool } from "@byhand/04-four-tools/tool.ts";
import { z } from "zod";

/** It asks first, and leaves a line for each time that it has run. */
export const feed: Tool = {
  name: "feed",
  description: "Feeds.",
  input: z.object({}),
  needs: ["external"],
  async run(_input, { root }) {
    appendFileSync(`${root}/meals.txt`, "meal\n", { flush: true });
    return { text: "Fed." };
  },
};
