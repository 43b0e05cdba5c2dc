// Reads pages until a summary is due, and then kills itself: before it comes, or just after.
import { Workspace } from "@byhand/core";
import { createSimulator, type Step, say, use } from "@byhand/practice";
import { connect } from "@byhand/providers";
import { createStage } from "../src/stage.ts";

const [home = "", root = "", when] = process.argv.slice(2);
const die = () => process.kill(process.pid, "SIGKILL");

let pages = 0;
const respond: Step = ({ tools }) => {
  if (tools.length > 0) return use("read_file", { path: `${pages++}.txt` });
  if (when === "before") die();
  return say("Pages were read.");
};
const { fetch } = createSimulator(Array(50).fill(respond));
const { ask } = createStage({
  ...(await connect({ baseUrl: "http://scripted.invalid/v1", model: "scripted" }, { fetch })),
  workspace: new Workspace(root),
  home,
  contextSize: 4000,
  methods: ["summary"],
  onEvent: (event) => event.type === "compacted" && die(),
});
await ask("Read every page.");
