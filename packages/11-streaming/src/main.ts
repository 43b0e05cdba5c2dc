import { runStage } from "@byhand/terminal";
import { createStage } from "./stage.ts";

await runStage(createStage, { stage: 11 });
