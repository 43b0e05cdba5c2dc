import { linesThatFit } from "@byhand/04-four-tools/result.ts";
import type { Tool, ToolOutput } from "@byhand/04-four-tools/tool.ts";
import { gapsIn } from "@byhand/04-four-tools/tools/read-file.ts";
import { ToolError } from "@byhand/core";
import { z } from "zod";
import type { Skill } from "../instructions/skills.ts";

const FILES_SHOWN = 20;

export function createLoadSkill(skills: readonly Skill[]): Tool {
  return {
    name: "load_skill",
    description: "Get a skill's instructions. Use it before a task that the skill describes.",
    input: z.object({ name: z.enum(skills.map(({ name }) => name)) }),
    needs: ["read"],

    async run({ name }, workspace): Promise<ToolOutput> {
      const skill = skills.find((each) => each.name === name);
      if (!skill) throw new ToolError("NOT_FOUND", `There is no skill "${name}".`);
      const { body, bodyLine, file, folder } = skill;

      const lines = (body || skill.description).split("\n");
      const page = linesThatFit(lines, workspace.limits.maxToolOutput, (line) => line);
      const gaps = gapsIn(file);
      if (page.length < lines.length) {
        gaps.push(`For the rest, read ${file.path} with offset ${bodyLine + page.length}.`);
      }
      const others = (await folder.files()).filter((path) => !/\/SKILL\.md$/i.test(path));
      const more = others.length > FILES_SHOWN ? ` and ${others.length - FILES_SHOWN} more` : "";
      const note = `Its other files, for read_file: ${others.slice(0, FILES_SHOWN).join(", ")}${more}`;
      return { text: page.join("\n"), gaps, note: others.length > 0 ? note : undefined };
    },
  };
}
