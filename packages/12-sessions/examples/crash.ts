// Stage 12, but the process dies just after write_file has written, before there is a result.
import { writeFile } from "@byhand/04-four-tools/tools/write-file.ts";
import { runStage } from "@byhand/terminal";
import { createStage, TOOLS } from "../src/stage.ts";

const fatalWrite: typeof writeFile = {
  ...writeFile,
  async run(...args): Promise<never> {
    await writeFile.run(...args);
    // Like kill -9, this gives none of our code a chance to tidy up.
    process.exit(1);
  },
};
const tools = TOOLS.map((tool) => (tool === writeFile ? fatalWrite : tool));

await runStage((setup) => createStage({ ...setup, tools }), { stage: 12 });
