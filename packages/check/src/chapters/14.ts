import type { Chapter } from "../check.ts";
import { expect } from "../failure.ts";
import type { ModelRequest } from "../model.ts";

const RELEASE = { description: "Use when asked to publish a version", body: "Ring the bell twice" };
const REVIEW = {
  description: "Use when asked to look over a change",
  body: "Read the tests first",
};

const SKILLS = Object.fromEntries(
  Object.entries({ release: RELEASE, review: REVIEW }).map(([name, { description, body }]) => [
    `.agents/skills/${name}/SKILL.md`,
    `---\nname: ${name}\ndescription: ${description}\n---\n\n${body}.\n`,
  ]),
);

export const chapter: Chapter = {
  contract: `
- The text of the workspace's \`AGENTS.md\` is sent to the model.
- A skill is a file \`.agents/skills/NAME/SKILL.md\`, with a \`name\` and a \`description\` between two
  \`---\` lines, and then its body. Each skill's description is sent.
- A body is sent only when the model calls \`load_skill {name}\`.`,
  checks: [
    {
      id: "14.instructions",
      behaviour: "AGENTS.md is sent",
      mistake: "Read AGENTS.md from the workspace at the start, and add it to the system prompt.",
      anchor: "send-the-instructions",
      async run(lab): Promise<void> {
        lab.write({ "AGENTS.md": "# Rules\n\nGive every length in metres.\n" });
        expectSent(await lab.start().request(), "Give every length in metres", "AGENTS.md");
      },
    },
    {
      id: "14.catalog",
      behaviour: "A skill's description is sent, and its body is not",
      mistake:
        "A skill is a file .agents/skills/NAME/SKILL.md. List each one's name and description in the system prompt, and nothing below its second --- line.",
      anchor: "load-a-skill-on-demand",
      async run(lab): Promise<void> {
        lab.write(SKILLS);
        const agent = lab.start();
        const request = await agent.request();
        for (const { description, body } of [RELEASE, REVIEW]) {
          expectSent(request, description, "a skill's description");
          agent.expectNeverSent(body, "a skill's body");
        }
      },
    },
    {
      id: "14.load",
      behaviour: "load_skill sends the body of that one skill",
      mistake:
        "Find the skill by its name, and return its body. Your path check may refuse .agents as a hidden folder.",
      anchor: "load-a-skill-on-demand",
      async run(lab): Promise<void> {
        lab.write(SKILLS);
        const agent = lab.start();
        await agent.call("load_skill", { name: "review" });
        expectSent(await agent.request(), REVIEW.body, "the skill's body");
        agent.expectNeverSent(RELEASE.body, "the other skill's body");
      },
    },
  ],
};

/** Anywhere in the request, since a tool's description is as good a place as a message. */
function expectSent({ raw }: ModelRequest, text: string, source: string): void {
  expect(raw.includes(text), `"${text}", from ${source}`, "a request without it");
}
