import { runStage } from "@byhand/terminal";
import { createRunner } from "../examples/runners/create-runner.ts";

await runStage(createRunner, { stage: 5 });
