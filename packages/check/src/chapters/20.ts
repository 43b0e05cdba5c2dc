import type { Chapter } from "../check.ts";
import { expectIn } from "../failure.ts";
import type { Call } from "../model.ts";
import { answer, expectNoRequest, pauseAt, WRITE } from "../paused.ts";

const read = (path: string): Call => ({ name: "read_file", args: { path } });

export const chapter: Chapter = {
  contract: `
- With \`--pause\`, a call that needs permission is not run. The agent exits, not with 0, and makes no further request.
- \`--continue --approve CALL_ID\`, with no prompt, runs that stored call and the rest of its reply, and goes on. \`CALL_ID\` is the id that the model gave the call. Earlier calls are not run again.
- \`--continue --deny CALL_ID\` goes on without running it, even under \`--allow-write\`. So does a new prompt.
- A yes is for one call, once. An answer whose id is not the waiting call's is a failure, and makes no request.
- A file that was read before the pause can be edited after it, unless it has changed since.`,
  checks: [
    {
      id: "20.approve",
      behaviour: "A yes in a new process runs the stored call, and the rest of its reply",
      mistake:
        "Leave the call with no result, and exit. After --approve, run the calls of the last reply that have no result, before you ask the model anything.",
      anchor: "stop-at-the-question",
      async run(lab): Promise<void> {
        lab.write({ "first.txt": "Read before the pause.", "last.txt": "Not read yet." });
        const calls = [read("first.txt"), WRITE, read("last.txt")];
        const [first, id, last] = await pauseAt(lab.start(["--pause"]), calls);
        lab.expectFile("new.txt", undefined);

        lab.write({ "first.txt": "Read twice.", "last.txt": "Read after the pause." });
        const agent = answer(lab, "--approve", id);
        const request = await agent.request();
        lab.expectFile("new.txt", WRITE.args.content);
        expectIn(request.resultOf(first) ?? "", "Read before the pause.");
        expectIn(request.resultOf(last) ?? "", "Read after the pause.");
        await agent.finish();
      },
    },
    {
      id: "20.deny",
      behaviour: "After a no or a new prompt, the call is not run, and the run goes on",
      mistake: "Give the call a refusal as its result, and do not run it: the flags may allow it.",
      anchor: "stop-at-the-question",
      async run(lab): Promise<void> {
        const [id] = await pauseAt(lab.start(["--pause"]), [WRITE]);
        await answer(lab, "--deny", id, ["--allow-write"]).finish();
        await pauseAt(lab.start(["--pause", "--continue"]), [WRITE]);
        await lab.start(["--continue", "--allow-write"], { prompt: "Leave it." }).finish();
        lab.expectFile("new.txt", undefined);
      },
    },
    {
      id: "20.once",
      behaviour: "A yes counts once, and for no other call",
      mistake:
        "Compare the id with the waiting call's, and forget the yes as soon as that one call has run.",
      anchor: "one-yes-one-call",
      async run(lab): Promise<void> {
        const [id] = await pauseAt(lab.start(["--pause"]), [WRITE]);
        const other = { ...WRITE, args: { path: "other.txt", content: "Unasked." } };
        await pauseAt(answer(lab, "--approve", id), [other]);

        const again = answer(lab, "--approve", id);
        await expectNoRequest(again, "a second yes");
        lab.expectFile("other.txt", undefined);
      },
    },
    {
      id: "20.lock",
      behaviour: "An approved edit is made, unless the file has changed since it was read",
      mistake: "Save the lock's hashes when you pause, and load them with the answer.",
      anchor: "take-the-lock-along",
      async run(lab): Promise<void> {
        const args = { path: "notes.txt", old_text: "bulb", new_text: "lamp" };
        for (const [meanwhile, expected] of [
          ["Buy a bulb.", "Buy a lamp."],
          ["Keep the bulb.", "Keep the bulb."],
        ] as const) {
          lab.write({ "notes.txt": "Buy a bulb." });
          const first = lab.start(["--pause"]);
          await first.call("read_file", { path: "notes.txt" });
          const [id] = await pauseAt(first, [{ name: "edit_file", args }]);
          if (meanwhile !== lab.read("notes.txt")) lab.write({ "notes.txt": meanwhile });
          await answer(lab, "--approve", id).finish();
          lab.expectFile("notes.txt", expected);
        }
      },
    },
  ],
};
