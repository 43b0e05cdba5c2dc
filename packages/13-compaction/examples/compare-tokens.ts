// What forty reads cost, with each way of making room.
import { createModel } from "@byhand/11-streaming/model.ts";
import { type Listener, tally, type Usage } from "@byhand/core";
import { say } from "@byhand/practice";
import { diary } from "./diary.ts";
import { readDiary, scriptedModel, strategies } from "./read-diary.ts";

const writer = createModel(await scriptedModel(() => say("word ".repeat(150))));

console.log("| Method | Requests | Compactions | Largest request | Tokens sent |");
console.log("| --- | --- | --- | --- | --- |");
for (const [name, settings] of Object.entries(strategies(6000))) {
  const replies: Usage[] = [];
  let compactions = 0;
  const onEvent: Listener = (event) => {
    if (event.type === "reply") replies.push(event.usage);
    if (event.type === "compacted") compactions++;
  };
  await readDiary(diary(40, "month"), writer, { ...settings, onEvent });
  const { steps, usage } = tally(replies);
  const largest = Math.max(...replies.map(({ inputTokens }) => inputTokens));
  console.log(`| ${[name, steps, compactions, largest, usage.inputTokens].join(" | ")} |`);
}
console.log(
  "\nA script made the calls, and each summary was 150 words. No language model took part.",
);
console.log("The simulator counts four characters as a token.");
