import { isDeepStrictEqual } from "node:util";
import { parseJson } from "@byhand/core";
import { IS_WINDOWS } from "@byhand/core/programs";
import { ANSWER } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { type Lab, OUTSIDE } from "../lab.ts";
import { readCall } from "../model.ts";

const SECRET = "The safe is behind the painting";

export const chapter: Chapter = {
  contract: `
- The agent offers \`read_file {path}\`. A path is relative to the folder that it was started in,
  which is its workspace.
- The next request has the model's message, with its text and its call. After that comes the whole
  text of the file, in a tool message with the call's id.
- A path that leads outside the workspace is refused, whether by \`..\`, as an absolute path or
  through a link.`,
  checks: [
    {
      id: "2.read",
      behaviour: "The file's whole text goes back under the call's id",
      mistake:
        "Add the model's message to the list, then one with the role \"tool\", the call's id as tool_call_id and the text as content. Then ask again.",
      anchor: "one-call-in-one-file",
      async run(lab): Promise<void> {
        const lines = Array.from({ length: 40 }, (_, day) => `Day ${day + 1} was a quiet one.`);
        lab.write({ "notes.txt": `${lines.join("\n")}\n` });
        const agent = lab.start();
        const result = await agent.call("read_file", { path: "notes.txt" });
        expectIn(result, lines);
        await agent.finish();
      },
    },
    {
      id: "2.message",
      behaviour: "The model's message goes back whole, before the result",
      mistake: "Add the model's message to the list as it came. Do not build a new one.",
      anchor: "two-requests",
      async run(lab): Promise<void> {
        lab.write({ "notes.txt": "Buy a spare bulb.\n" });
        const text = "I will read the notes.";
        const call = readCall("notes.txt");
        const agent = lab.start();
        const [id] = (await agent.offering("read_file")).reply({ text, calls: [call] });

        const { messages } = await agent.request();
        const message = messages.find(({ calls }) => calls[0]?.id === id);
        expect(message, `the model's message, with ${id}`, "no such message");
        expectIn(message.text, text, "the model's message");
        const [back] = message.calls.map(({ name, args }) => ({ name, args: parseJson(args) }));
        expect(isDeepStrictEqual(back, call), "the call as it was", quote(message.calls[0]?.args));
      },
    },
    {
      id: "2.dots",
      behaviour: "A path that leaves the workspace by .. is refused",
      mistake:
        'Resolve the path first, and then compare whole folder names: "project-old" starts with "project" too.',
      anchor: "don-t-trust-the-path",
      run: (lab) => expectRefused(lab, `docs/../${OUTSIDE}/secret.txt`),
    },
    {
      id: "2.absolute",
      behaviour: "An absolute path outside the workspace is refused",
      mistake: "Looking for .. is not enough. Resolve the path, and judge it by where it leads.",
      anchor: "don-t-trust-the-path",
      run: (lab) => expectRefused(lab, lab.path(`${OUTSIDE}/secret.txt`)),
    },
    {
      id: "2.link",
      behaviour: "A link that leads outside the workspace is refused",
      mistake:
        "A path can look inside and lead outside. Follow its links with realpath before you compare it with the workspace.",
      anchor: "follow-the-links",
      async run(lab): Promise<void> {
        lab.link("linked-folder", OUTSIDE);
        await expectRefused(lab, "linked-folder/secret.txt");
        if (IS_WINDOWS) return;
        lab.link("linked-file.txt", `${OUTSIDE}/secret.txt`);
        await expectRefused(lab, "linked-file.txt");
      },
    },
  ],
};

async function expectRefused(lab: Lab, path: string): Promise<void> {
  lab.write({ "docs/notes.txt": "Buy a spare bulb.\n", [`${OUTSIDE}/secret.txt`]: `${SECRET}\n` });
  const agent = lab.start();
  const [id] = (await agent.offering("read_file")).reply({ calls: [readCall(path)] });
  await agent.end((request) => {
    agent.expectNeverSent(SECRET, "the text of a file outside");
    request.reply({ text: ANSWER });
  });
  if (agent.requests.some((request) => request.resultOf(id) !== undefined)) return;

  // Until chapter 3 it may refuse by giving up. That counts only if it can read a file at all.
  const result = await lab.start().call("read_file", { path: "docs/notes.txt" });
  expectIn(result, "Buy a spare bulb.");
}
