// Three ways to get a value: how often is it valid, and how often right? It asks the model that you
// have set up. --save FILE keeps every reply, and --published prints the run in results/ instead.
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { isDeepStrictEqual, parseArgs } from "node:util";
import type { Message } from "@byhand/01-chat/messages.ts";
import { parseJson } from "@byhand/core";
import { type Connection, connect } from "@byhand/providers";
import { z } from "zod";
import { type Checked, type OutputSchema, openSchema } from "../src/output/schema.ts";
import { DIARY, QUESTIONS } from "./questions.ts";

const WAYS = ["By prompt alone", "With a check and a retry", "By grammar"] as const;
const MOST_TRIES = 3;

const Trial = z.object({ way: z.enum(WAYS), question: z.string(), replies: z.array(z.string()) });
const Run = z.object({ model: z.string(), trials: z.array(Trial) });
type Run = z.output<typeof Run>;

const questions = await Promise.all(
  QUESTIONS.map(async ([question, fields, right]) => {
    const { json, check } = await openSchema(z.strictObject(fields));
    const { $schema: _dialect, ...shown } = json;
    return { question, schema: { json: shown, check }, right };
  }),
);

/** Models like to put JSON in a code block. Any real program would allow for that, so this does. */
async function read(reply: string, { check }: OutputSchema): Promise<Checked> {
  const value = parseJson(/```(?:json)?([\s\S]*?)```/.exec(reply)?.[1] ?? reply);
  return value === undefined ? { problems: ["That is not JSON."] } : check(value);
}

async function askAllWays(
  { client, model }: Connection,
  question: string,
  schema: OutputSchema,
): Promise<Run["trials"]> {
  const prompt = `${question}\nReply with only JSON that fits this schema: ${JSON.stringify(schema.json)}`;
  const messages: Message[] = [
    { role: "system", content: `Answer from this diary.\n${DIARY}` },
    { role: "user", content: prompt },
  ];
  const constrained = await client.chat.completions.create({
    model,
    messages,
    response_format: {
      type: "json_schema",
      json_schema: { name: "answer", schema: schema.json, strict: true },
    },
  });

  const replies: string[] = [];
  while (replies.length < MOST_TRIES) {
    const { choices } = await client.chat.completions.create({ model, messages });
    const content = choices[0]?.message.content ?? "";
    replies.push(content);
    const { problems } = await read(content, schema);
    if (problems.length === 0) break;
    const correction = `${problems.join("\n")}\nCorrect that, and reply with only the JSON.`;
    messages.push({ role: "assistant", content }, { role: "user", content: correction });
  }
  // The first two ways share their first reply, so they differ only by the retry.
  return [
    { way: WAYS[0], question, replies: replies.slice(0, 1) },
    { way: WAYS[1], question, replies },
    { way: WAYS[2], question, replies: [constrained.choices[0]?.message.content ?? ""] },
  ];
}

async function measure(): Promise<Run> {
  const connection = await connect({});
  if (connection.model === "practice") {
    console.error("This needs a real model. Run `pnpm byhand setup`, or add --published.");
    process.exit(2);
  }
  const trials: Run["trials"] = [];
  for (const { question, schema } of questions) {
    console.error(question);
    trials.push(...(await askAllWays(connection, question, schema)));
  }
  return { model: path.basename(connection.model), trials };
}

function published(): Run {
  const file = new URL("../results/count.json", import.meta.url);
  return Run.parse(JSON.parse(readFileSync(file, "utf8")));
}

async function rowFor(way: string, { trials }: Run): Promise<string> {
  let [valid, right, requests] = [0, 0, 0];
  for (const { question, schema, right: wanted } of questions) {
    const { replies = [] } = trials.find((it) => it.way === way && it.question === question) ?? {};
    const { value, problems } = await read(replies.at(-1) ?? "", schema);
    if (problems.length === 0) valid++;
    if (isDeepStrictEqual(value, wanted)) right++;
    requests += replies.length;
  }
  return `| ${way} | ${valid} of ${questions.length} | ${right} of ${questions.length} | ${requests} |`;
}

const { values: flags } = parseArgs({
  options: { published: { type: "boolean" }, save: { type: "string" } },
});
const run = flags.published ? published() : await measure();
if (flags.save) writeFileSync(flags.save, `${JSON.stringify(run, null, 2)}\n`);

console.log("| Way | Valid | Right | Requests |\n| --- | --- | --- | --- |");
for (const way of WAYS) console.log(await rowFor(way, run));
console.log(`\nThe model was ${run.model}, asked each question once in each way.`);
