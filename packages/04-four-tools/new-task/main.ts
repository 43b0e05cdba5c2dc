// The stage, with last_lines as a fifth tool.
import { runStage } from "@byhand/terminal";
import { createStage, TOOLS } from "../src/stage.ts";
import { lastLines } from "./last-lines.ts";

await runStage((setup) => createStage({ ...setup, tools: [...TOOLS, lastLines] }), { stage: 4 });
