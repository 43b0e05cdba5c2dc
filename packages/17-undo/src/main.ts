import { runStage } from "@byhand/terminal";
import { createStage } from "./stage.ts";
import { undoLast } from "./undo/take-back.ts";

await runStage(createStage, { stage: 17, undoLast });
