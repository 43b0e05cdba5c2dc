import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import type { Lab } from "../lab.ts";

export const task: Task = {
  title: "Find the passage that answers a question",
  statement: `
A skill is found by a description that someone wrote. A folder of documents has none, and \`search_files\` needs the exact
text. So rank the passages for a question, and send only the best. This is called retrieval, and BM25 is its usual formula.

- \`search_docs {question}\` looks in the workspace's \`.md\` files, in sub-folders too, but not in hidden ones.
- A passage is the text between blank lines. A word is a run of letters and digits, in any letter case.
- The result is the three passages with the highest scores, best first, each with its file's path. A passage with no
  word of the question is left out.
- A passage's score is the sum of \`rarity * count * 2.2 / (count + 1.2 * (0.25 + 0.75 * size))\` over the question's words.
  \`count\` is how often the word is in the passage. \`size\` is the passage's number of words, divided by the average.
- \`rarity\` is \`ln(1 + (N - n + 0.5) / (n + 0.5))\`, where there are \`N\` passages, and \`n\` of them have the word.`,
  hints: [
    "First make a list of all the passages, each with its file and its words. Walk the folders as search_files does.",
    "Split a file at `/\\n\\s*\\n/`. `text.toLowerCase().match(/[\\p{L}\\p{N}]+/gu)` gives the words of a passage, and of the question.",
    "For each word of the question, count the passages that have it, which gives its rarity. Then add its share to each passage's score.",
    "Keep the passages that score above 0, sort them with the highest first, and take three.",
  ],
  checks: [
    {
      id: "14.new-passages",
      behaviour: "search_docs gives the passages that match, with their paths, and no others",
      mistake:
        "Split each .md file at its blank lines, and compare words in lower case. Leave out hidden folders, and passages that score 0.",
      async run(lab): Promise<void> {
        const passage = "The LAMP goes off at dusk.";
        lab.write({
          "care/heat.md": `Clover grows by the shed.\n\n${passage}\n`,
          ".private/heat.md": "The lamp cost a fortune.\n",
        });
        const agent = lab.start();
        expectIn(await agent.call("search_docs", { question: "Which lamp?" }), passage);
        expectIn((await agent.request()).messages.at(-1)?.text ?? "", "heat.md");
        agent.expectNeverSent("Clover grows", "a passage with no word of the question");
        agent.expectNeverSent("cost a fortune", "a hidden folder's text");
      },
    },
    {
      id: "14.new-rarity",
      behaviour: "One rare word counts for more than two common ones",
      mistake: "Multiply each word's share by its rarity. Otherwise words such as `the` decide.",
      async run(lab): Promise<void> {
        const common = ["red", "old", "big", "wet"].map((word) => `The pen looks ${word}.`);
        const rare = "Cuttlebone keeps beaks short.";
        const result = await search(lab, [...common, rare], "the pen cuttlebone");
        expectFirst(result, rare, common);
        const count = common.filter((passage) => result.includes(passage)).length + 1;
        expect(count === 3, "three passages", `${count}`);
      },
    },
    {
      id: "14.new-length",
      behaviour: "A short passage with the word beats a long one that has it twice",
      mistake:
        "Divide by the passage's size, as the formula does. A long one has more of every word.",
      async run(lab): Promise<void> {
        const long = `A bath is one job, ${"and then there is more to do, ".repeat(8)}after the bath.`;
        const short = "Give a bath weekly.";
        const others = ["Clover is food.", "Lamps give heat.", "Pens need shade."];
        expectFirst(await search(lab, [long, short, ...others], "bath"), short, ["A bath is one"]);
      },
    },
  ],
};

function search(lab: Lab, passages: readonly string[], question: string): Promise<string> {
  lab.write({ "guide.md": `${passages.join("\n\n")}\n` });
  return lab.start().call("search_docs", { question });
}

function expectFirst(result: string, best: string, others: readonly string[]): void {
  expectIn(result, best);
  const before = result.slice(0, result.indexOf(best));
  expect(!others.some((other) => before.includes(other)), `${quote(best)} first`, quote(result));
}
