import type { Scene } from "./scene.ts";

const FIVE_PROMPTS = {
  list: "What files are here?",
  search: "Which file mentions cuttlebone?",
  "two-files": "Read notes.txt and summary.txt",
  summarise: "Summarise notes.txt into week.txt",
  sum: "What is 17 + 25?",
};

const onTheRealModel = Object.entries(FIVE_PROMPTS).map(
  ([name, prompt]): Scene => ({ name: `04-${name}`, stage: "04", prompt, model: "local" }),
);

export const scenes: Scene[] = [
  { name: "04-before", stage: "03", prompt: FIVE_PROMPTS.search, model: "practice" },
  {
    name: "04-tool-page",
    command: ["byhand", "tool", "read_file", '{"path": "notes.txt", "offset": 2, "limit": 2}'],
  },
  { name: "04-tool-missing", command: ["byhand", "tool", "read_file", '{"path": "care/food.md"}'] },
  { name: "04-tool-wrong", command: ["byhand", "tool", "search_files", '{"query": "gate"}'] },
  ...onTheRealModel,
  {
    name: "04-unread",
    stage: "04",
    prompt: "I want last-month.txt to hold the same text as summary.txt. Please create it.",
    model: "local",
  },
  {
    name: "04-word-count",
    stage: "04",
    file: "examples/five-tools.ts",
    prompt: "Count the words in notes.txt",
    model: "practice",
  },
  {
    name: "04-overwrite",
    stage: "04",
    prompt: "Summarise notes.txt into summary.txt",
    model: "practice",
  },
  {
    name: "04-mine",
    step: "4.1",
    command: ["work/my-agent/agent.ts", FIVE_PROMPTS.search],
    model: "practice",
    folder: "work/sample",
  },
  {
    name: "04-mine-write",
    step: "4.2",
    command: ["work/my-agent/agent.ts", "--allow-write", FIVE_PROMPTS.summarise],
    model: "practice",
    folder: "work/sample",
  },
  {
    name: "04-check",
    step: "4.2",
    command: ["byhand", "check", "4", "work/my-agent", "--only", "4.huge"],
  },
];
