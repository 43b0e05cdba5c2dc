// For two-processes.test.ts. Once its input closes, it adds 30 lines to a file, and prints each.
import { text } from "node:stream/consumers";
import { Workspace } from "@byhand/core";
import { runCall } from "../src/agent.ts";
import { createAgent } from "../src/stage.ts";

const [root, writer] = process.argv.slice(2);
const agent = createAgent({ workspace: new Workspace(root), permissions: { write: "allow" } });
const run = (name: string, input: object) =>
  runCall(agent, { id: "1", function: { name, arguments: JSON.stringify(input) } });
console.error("Ready");
await text(process.stdin);

for (let done = 0; done < 30; ) {
  const edit = { path: "list.txt", old_text: "end", new_text: `${writer}${done}\nend` };
  await run("read_file", { path: "list.txt" });
  const result = await run("edit_file", edit);
  if (result.status === "success") console.log(`${writer}${done++}`);
  else if (result.code !== "CONFLICT") throw new Error(result.text);
}
