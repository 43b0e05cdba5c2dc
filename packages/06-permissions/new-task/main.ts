// The stage, but it writes in reports/ without asking you.
import { runStage } from "@byhand/terminal";
import { createStage } from "../src/stage.ts";
import { allowWritesUnder } from "./allow-writes-under.ts";

await runStage(
  (setup) => createStage({ ...setup, approve: allowWritesUnder("reports", setup.approve) }),
  { stage: 6 },
);
