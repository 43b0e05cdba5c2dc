// Twelve questions on one short diary. Each has a schema, and the one right value.
import { z } from "zod";

export const DIARY = `Monday: Toby weighs 1200 grams, 15 more than last month. He ate clover.
Tuesday: he ate dandelion and plantain. The vet, Dr Okafor, came at 2:30 pm.
Wednesday: he got under the gate. He ate nothing.
Thursday: he ate clover. We bought 3 bulbs at 4.50 each.
Friday: he got under the gate again. The heat lamp flickers.`;

type Question = [question: string, fields: z.ZodRawShape, right: object];

const day = z.enum(["mon", "tue", "wed", "thu", "fri"]);

// biome-ignore format: a table reads best with one question to a line.
export const QUESTIONS: readonly Question[] = [
  ["What does he weigh?", { grams: z.number() }, { grams: 1200 }],
  ["What does he weigh, in kilograms?", { kg: z.number() }, { kg: 1.2 }],
  ["What did he weigh last month?", { grams: z.number() }, { grams: 1185 }],
  ["What did the bulbs cost in all?", { total: z.number() }, { total: 13.5 }],
  ["How many times did he escape?", { times: z.number() }, { times: 2 }],
  ["On which day did the vet come?", { day }, { day: "tue" }],
  ["On which days did he eat clover?", { days: z.array(day) }, { days: ["mon", "thu"] }],
  ["When did the vet come, on a 24-hour clock?", { hour: z.number(), minute: z.number() }, { hour: 14, minute: 30 }],
  ["Did he eat on Wednesday?", { ate: z.boolean() }, { ate: false }],
  ["What did he eat on Tuesday?", { foods: z.array(z.string()) }, { foods: ["dandelion", "plantain"] }],
  ["How old is he? Give null if the diary does not say.", { years: z.number().nullable() }, { years: null }],
  ["What is he called, and is the lamp working well?", { name: z.string(), lampIsFine: z.boolean() }, { name: "Toby", lampIsFine: false }],
];
