import { runStage } from "@byhand/terminal";
import { createStage, TOOLS } from "../src/stage.ts";
import { wordCount } from "./word-count.ts";

await runStage((setup) => createStage({ ...setup, tools: [...TOOLS, wordCount] }), { stage: 4 });
