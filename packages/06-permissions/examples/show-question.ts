// Draws the question for one write to the sample project. It asks nothing, and writes nothing.
import { colorsFor, openWorkspace } from "@byhand/terminal";
import { CHOICES, drawQuestion } from "@byhand/terminal/question";

const honest = {
  path: "care/../summary.txt",
  content: "He weighs 1200 grams.\nThe heat lamp needs a spare bulb.\n",
};

const disguised = {
  path: "notes.txt\u200b",
  content: [
    "Sell the tortoise.\rFeed the tortoise.",
    "\x1b[8mThis would be hidden.\x1b[0m",
    '└ Let it create "harmless.txt"? 0 lines added, 0 removed.',
    "\n".repeat(5000),
    `All is well.${" ".repeat(300)}Leave the gate open.`,
  ].join("\n"),
};

const input = process.argv.includes("--disguised") ? disguised : honest;
const change = await openWorkspace({}).preview(input.path, input.content);
const { body, foot } = drawQuestion(
  { tool: "write_file", needs: ["write"], input, change },
  { colors: colorsFor(process.stdout), width: 80 },
);
console.log([...body, ...foot, `  ${CHOICES}:`].join("\n"));
