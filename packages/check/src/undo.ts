// For the checks of chapter 17 and of its new task.
import { expect } from "./failure.ts";
import type { Lab } from "./lab.ts";

/** One run, in which the model writes these files. It first reads those that exist. */
export async function writeFiles(lab: Lab, files: Readonly<Record<string, string>>): Promise<void> {
  const agent = lab.start(["--allow-write"]);
  for (const [path, content] of Object.entries(files)) {
    if (lab.exists(path)) await agent.call("read_file", { path });
    await agent.call("write_file", { path, content });
    lab.expectFile(path, content);
  }
  await agent.finish();
}

/** Runs the agent with this flag and no prompt. It must make no request, and end with this code. */
export async function runFlag(lab: Lab, flag: string, code = 0): Promise<string> {
  const agent = lab.start([flag], { prompt: null });
  expect(!(await agent.requestOrEnd()), `no request under ${flag}`, "a request");
  const got = agent.ending?.code;
  expect(got === code, `exit code ${code} from ${flag}`, `exit code ${got}`);
  return agent.stdout + agent.process.output.stderr;
}
