import type { Scene } from "./scene.ts";

const prompt = "Read README.md. What is Thunderbolt?";

export const scenes: Scene[] = [
  { name: "02-before", stage: "01", prompt, model: "practice" },
  {
    name: "02-program",
    command: ["packages/02-read-file/examples/one-call.ts", prompt],
    model: "practice",
    folder: "work/sample",
  },
  {
    name: "02-read",
    stage: "02",
    prompt,
    model: "local",
    pick: {
      of: 5,
      that: "read the file and said that he is a tortoise",
      shows: "call: read_file.*answered: .*tortoise",
    },
  },
  { name: "02-path-check", command: ["packages/02-read-file/examples/path-check.ts"] },
  { name: "02-outside", stage: "02", prompt: "Read ../../package.json", model: "practice" },
  {
    name: "02-check",
    command: [
      "byhand",
      "check",
      "2",
      "--only",
      "2.link",
      "--",
      "npx",
      "tsx",
      "packages/02-read-file/examples/one-call.ts",
    ],
  },
];
