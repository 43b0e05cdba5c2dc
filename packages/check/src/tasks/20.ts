import { setTimeout as sleep } from "node:timers/promises";
import type { Task } from "../check.ts";
import { expectIn } from "../failure.ts";
import { answer, pauseAt, WRITE } from "../paused.ts";

export const task: Task = {
  title: "A question that expires",
  anchor: "new-task-a-question-that-expires",
  statement: `
"Restart the server?" deserves a yes now, and perhaps not next week. With \`--pause --expires SECONDS\`, a question is open for only that long.

- In time, \`--approve\` works as before.
- After that, a yes counts as a no. The call is not run, its result has the word \`expired\` in it, and the run goes on.
- The limit is set when the question is asked. \`--expires\` on the process that answers applies only to its own new questions.`,
  hints: [
    "No process is running while the question waits, so a timer cannot do this. What does the process that answers need to know?",
    "Store the deadline with the paused run, as a time and not as a number of seconds. Compare it with the clock when the answer comes.",
    "A late yes takes the same path as `--deny`, with another text as the call's result. With no `--expires`, store no deadline.",
  ],
  checks: [
    {
      id: "20.new-early",
      behaviour: "A yes that comes in time runs the call",
      mistake: "The flag is in seconds, and the clock may be in milliseconds.",
      async run(lab): Promise<void> {
        const [id] = await pauseAt(lab.start(["--pause", "--expires", "100"]), [WRITE]);
        await sleep(200);
        await answer(lab, "--approve", id).finish();
        lab.expectFile("new.txt", WRITE.args.content);
      },
    },
    {
      id: "20.new-late",
      behaviour: "A late yes runs nothing, whatever its own flags say, and the model is told",
      mistake: "Store the deadline when you pause, and judge the answer by that one.",
      async run(lab): Promise<void> {
        const [id] = await pauseAt(lab.start(["--pause", "--expires", "1"]), [WRITE]);
        await sleep(1100);
        const agent = answer(lab, "--approve", id, ["--expires", "100", "--allow-write"]);
        expectIn((await agent.request()).resultOf(id) ?? "", "expired");
        lab.expectFile("new.txt", undefined);
        await agent.finish();
      },
    },
  ],
};
