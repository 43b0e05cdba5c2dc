import { undoLast } from "@byhand/17-undo/undo/take-back.ts";
import { runStage } from "@byhand/terminal";
import { createStage } from "./stage.ts";

await runStage(createStage, { stage: 18, undoLast });
