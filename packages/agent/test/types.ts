// Never run: `pnpm typecheck` is the test. A program that was written before `external` existed
// must still compile, and one that uses it must too.
import { z } from "zod";
import type {
  Agent,
  AgentConfig,
  Answer,
  ContextTool,
  Permissions,
  Question,
  RunRequest,
  RunResult,
  Tool,
} from "../src/index.ts";
import { createAgent } from "../src/index.ts";

type Rule = "allow" | "ask" | "deny";

const released: Permissions = { tools: true, read: "allow", write: "ask", process: "deny" };
export const rules: Rule[] = [released.read, released.write, released.process];

function approve({ needs }: Question): Answer {
  switch (needs[0]) {
    case "read":
      return { choice: "yes" };
    case "write":
    case "process":
      return { choice: "no", reason: "Only look." };
    default:
      return { choice: needs.every((need) => released[need] === "allow") ? "yes" : "no" };
  }
}

const input = z.object({ path: z.string() });
const needs: readonly ("read" | "write" | "process")[] = ["read"];
const weigh: Tool<typeof input> = {
  name: "weigh",
  description: "Weighs a file.",
  input,
  needs,
  async run({ path }, workspace, signal) {
    signal?.throwIfAborted();
    // The workspace is never undefined, even though an agent may now have no folder.
    const root: string = workspace.root;
    return { text: `${root}: ${(await workspace.read(path)).text.length}` };
  },
};

export const before: AgentConfig = { permissions: released, approve, tools: [weigh] };
export const standIn: Agent = {
  run: () => Promise.reject(new Error("Not today.")),
  fix: () => Promise.reject(new Error("Not today.")),
  undo: () => Promise.reject(new Error("Not today.")),
  close: async () => {},
};

export const now: AgentConfig = {
  systemPrompt: "Be kind.",
  builtInTools: false,
  permissions: { ...released, external: "allow" } satisfies Permissions,
  tools: [{ ...weigh, needs: ["external"] }],
};

// @ts-expect-error A rule is one of three words.
export const wrong: Permissions = { ...released, external: true };

const whoAmI: ContextTool<{ user: string }> = {
  ...weigh,
  run: async (_input, _workspace, _signal, { context }) => ({ text: context.user }),
};
const shared = createAgent({ tools: [weigh, whoAmI] });
await shared.run({ prompt: "Hi", context: { user: "Ann" } });
// @ts-expect-error A tool needs the context.
await shared.run({ prompt: "Hi" });
// @ts-expect-error It is not the context that the tool needs.
await shared.run({ prompt: "Hi", context: { user: 7 } });
await createAgent({ tools: [weigh] }).run({ prompt: "Hi" });

const request: RunRequest = { prompt: "Hi" };
export const prompt: string = request.prompt;
export const results: RunResult[] = [await standIn.run(request)];
let latest = await standIn.run({ prompt });
latest = results[0] ?? latest;

const output = z.object({ day: z.string().transform((text) => new Date(text)) });
const typed = await shared.run({ prompt, context: { user: "Ann" }, output });
results.push(typed);
export const day: Date | undefined = typed.reason === "answered" ? typed.output.day : undefined;
// @ts-expect-error The run may have ended with no value.
typed.output.day;
// @ts-expect-error It is the type that comes out of the schema, and not the one that goes in.
export const text: string | undefined = typed.output?.day;
// @ts-expect-error It is no schema.
await standIn.run({ prompt, output: { type: "object" } });

const answers = { [latest.pending?.[0]?.id ?? ""]: { choice: "yes" } } as const;
const resumed = await standIn.run({ resume: latest.session, answers, output });
export const later: Date | undefined = resumed.output?.day;
// @ts-expect-error Only answers can take the place of a prompt.
await standIn.run({ resume: latest.session });
// @ts-expect-error A tool needs the context, which is never stored.
await shared.run({ resume: latest.session, answers });

export const paths: string[] = [
  ...(await shared.fix({ command: "npm test" })).changes.map(({ path }) => path),
  ...(await shared.undo()).restored,
];
