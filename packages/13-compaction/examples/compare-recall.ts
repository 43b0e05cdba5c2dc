// Does a fact from the first of six weeks survive? It asks the model that you have set up.
// With --published, it prints the run in results/ instead.
import { readFileSync } from "node:fs";
import path from "node:path";
import { textOf } from "@byhand/01-chat/messages.ts";
import { createModel, type Model } from "@byhand/11-streaming/model.ts";
import { addPrompt } from "@byhand/12-sessions/history.ts";
import { connect } from "@byhand/providers";
import { z } from "zod";
import { diary } from "./diary.ts";
import { readDiary, strategies } from "./read-diary.ts";

const Trial = z.object({ remedy: z.string(), summaries: z.array(z.string()), answer: z.string() });
const Run = z.object({ model: z.string(), trials: z.array(Trial) });
type Run = z.output<typeof Run>;

const TRIALS = 3;
const onEvent = (): void => {};

async function measure(): Promise<Run> {
  const connection = await connect({});
  const model = createModel({ ...connection, stream: false });
  const trials: Run["trials"] = [];
  for (const [remedy, settings] of Object.entries(strategies(1400))) {
    for (let trial = 0; trial < TRIALS; trial++) {
      const summaries: string[] = [];
      const writer: Model = async (request) => {
        const reply = await model(request);
        summaries.push(textOf(reply.message));
        return reply;
      };
      const history = await readDiary(diary(6, "week"), writer, { ...settings, onEvent });
      addPrompt(history, "Where is the spare key to the pen?");
      // No tools, so that the answer has to come from the conversation.
      const { message } = await model({ messages: history.messages, tools: [], onEvent });
      trials.push({ remedy, summaries, answer: textOf(message) });
      console.error(JSON.stringify(trials.at(-1)));
    }
  }
  return { model: path.basename(connection.model), trials };
}

function published(): Run {
  const file = new URL("../results/recall.json", import.meta.url);
  return Run.parse(JSON.parse(readFileSync(file, "utf8")));
}

const { model, trials } = process.argv.includes("--published") ? published() : await measure();
console.log("| Method | Named the flowerpot |\n| --- | --- |");
for (const remedy of new Set(trials.map((trial) => trial.remedy))) {
  const own = trials.filter((trial) => trial.remedy === remedy);
  const right = own.filter(({ answer }) => /flower ?pot/i.test(answer));
  console.log(`| ${remedy} | ${right.length} of ${own.length} |`);
}
const caveat = model === "practice" ? " That is not a language model, so this shows nothing." : "";
console.log(`\nA script made the calls. ${model} wrote the summaries and the answers.${caveat}`);
