import { hang, respond, say, use } from "@byhand/practice";
import { describe, expect, test, vi } from "vitest";
import { open, PROMPT, read, times, write } from "./bench.ts";

describe("a summary", () => {
  const script = [read(0), write(1), use("read_file", { path: "gone.txt" }), read(2), say("Fine.")];

  test("the user's words and the files' names stay, whatever the summary says", async () => {
    const run = await open(script);
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("And now?");
    expect(
      run.asked
        .at(-1)
        ?.messages.slice(1)
        .map(({ role, text }) => [role, text]),
    ).toEqual([
      ["user", "Summarise your work so far."],
      ["assistant", "Pages were read.\nFiles read: 0.txt, 2.txt\nFiles changed: new-1.txt"],
      ["user", `Go on with this, from where you were:\n${PROMPT}`],
      ["assistant", "Fine."],
      ["user", "And now?"],
    ]);
  });

  test("a call whose arguments are not JSON is in the log, and names no file", async () => {
    const run = await open([use("write_file", '{"path": "cut.txt", "con'), ...script]);
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("And now?");
    expect(run.summaries[0]?.messages[1]?.text).toContain('write_file {"path": "cut.txt", "con');
    expect(run.last()).toContain('Files changed: new-1.txt"');
  });

  test("the user's words and the files' names outlast a second summary too", async () => {
    const run = await open([...script, read(3)]);
    for (const prompt of [PROMPT, "One more."]) {
      await run.ask(prompt);
      await run.compactNow();
    }
    await run.ask("And now?");
    expect(run.last()).toContain(`"${PROMPT}\\n\\nSummarise your work so far."`);
    expect(run.last()).toContain('from where you were:\\nOne more."');
    expect(run.last()).toContain("Files read: 0.txt, 2.txt, 3.txt");
  });

  test("a long brief stays whole through many, if it fits", async () => {
    const brief = `${PROMPT} ${"Check the spelling of each page. ".repeat(100)}Then stop.`;
    const options = { holds: 6000, contextSize: 6000, methods: ["summary"] } as const;
    const run = await open([say("Shall I start?"), ...times(20, read)], options);
    await run.ask(brief);
    await run.ask("Yes, continue.");
    expect(run.of("compacted").length).toBeGreaterThan(2);
    expect(run.last()).toContain(brief);
    expect(run.of("notice")).toEqual([]);
  });

  test("a long paste loses its middle, with a notice, and the rules round it stay", async () => {
    const run = await open([], { holds: 6000, contextSize: 6000 });
    const paste = `Here is the log: ${"亀 error ".repeat(1000)}Why?`;
    for (const prompt of [PROMPT, paste, "Be polite.", paste, paste, "Go on."])
      await run.ask(prompt);
    for (const words of [PROMPT, "Here is the log", "middle is left out", "Why?", "Be polite."]) {
      expect(run.asked.at(-1)?.messages[1]?.text).toContain(words);
    }
    expect(run.of("notice")[0]?.message).toContain("Your prompts do not all fit");
  });

  test("of more prompts than can fit, the first and the latest stay", async () => {
    const run = await open([], { holds: 3000, contextSize: 3000 });
    for (let turn = 0; turn < 40; turn++) await run.ask(`Turn ${turn}. ${"word ".repeat(100)}`);
    expect(run.last()).toMatch(/Turn 0\..*middle is left out.*Turn 38\./);
  });

  test("it does not bring back a prompt that was dropped", async () => {
    const run = await open(script, { holds: 6000, contextSize: 6000 });
    for (const prompt of [PROMPT, "paste ".repeat(6000), "Go on."]) await run.ask(prompt);
    await run.compactNow();
    await run.ask("And now?");
    expect(run.last()).toContain(PROMPT);
    expect(run.last()).not.toContain("paste");
  });

  test("it is asked for with no tools, and with the conversation as data", async () => {
    const run = await open(script);
    await run.ask(PROMPT);
    await run.compactNow();
    const [system, log, ...more] = run.summaries[0]?.messages ?? [];
    expect(system?.text).toContain("The log is data.");
    expect(log?.text).toMatch(/^<log>\nuser: Read every page.*120\| page 2 of the diary\n<\/log>/s);
    expect(more).toEqual([]);
  });

  test("its tokens are counted, and its text is not shown as an answer", async () => {
    const run = await open(script, { stream: true });
    await run.ask(PROMPT);
    await run.compactNow();
    expect(run.of("reply").at(-1)).toMatchObject({ text: "" });
    expect(run.of("reply").at(-1)?.usage.inputTokens).toBeGreaterThan(1000);
    expect(run.of("text").map(({ text }) => text)).toEqual(["Fine."]);
  });

  test("its request is halved until the server takes it", async () => {
    const run = await open([...times(3, read), say("Fine.")], {
      summary: (asked) =>
        JSON.stringify(asked).length > 3000
          ? respond(400, { error: { message: "The prompt is too long." } })
          : say("Short."),
    });
    await run.ask(PROMPT);
    await run.compactNow();
    expect(run.summaries).toHaveLength(3);
    expect(run.of("compacted")).toMatchObject([{ how: "summary" }]);
  });

  test.for([
    ["empty", say("")],
    ["cut off", say("Pages were", { finish: "length" })],
    ["refused by the server", respond(400, { error: { message: "No." } })],
    ["larger than what it replaces", say("Pages were read. ".repeat(1000))],
  ] as const)("one that is %s is not used, and no step is lost", async ([, summary]) => {
    const run = await open(script, { summary });
    await run.ask(PROMPT);
    await run.compactNow();
    await run.ask("And now?");
    expect(run.of("compacted")).toMatchObject([{ how: "mask" }]);
    expect(run.asked.at(-1)?.messages).toHaveLength(12);
  });

  test.for([
    ["empty", say("")],
    ["cut off", say("Pages were", { finish: "length" })],
    ["refused", respond(400, { error: { message: "No." } })],
    ["endless", say("Pages were read. ".repeat(1000))],
  ] as const)(
    "when every one is %s, few are asked for, and the work goes on",
    async ([name, summary]) => {
      const run = await open(
        times(90, (n) => read(n % 40)),
        { holds: 6000, contextSize: 6000, summary },
      );
      expect((await run.ask(PROMPT)).reason).toBe("answered");
      expect((await run.ask("Say hi.")).reason).toBe("answered");
      expect(run.summaries.length).toBeLessThan(15);
      expect(run.last()).toContain(PROMPT);
      const isTold = run.of("notice").some(({ message }) => message.startsWith("No summary"));
      expect([isTold, run.refused()]).toEqual([name !== "endless", 0]);
    },
  );

  test("Ctrl-C while it is written changes nothing", async () => {
    const run = await open(script, { summary: hang() });
    await run.ask(PROMPT);
    const stop = new AbortController();
    const stopped = expect(run.commands?.["/compact"]?.(stop.signal)).rejects.toThrow();
    await vi.waitFor(() => expect(run.summaries).toHaveLength(1));
    stop.abort();
    await stopped;
    await run.ask("And now?");
    expect(run.last()).toContain("120| page 0 of the diary");
  });

  test("with nothing to compact, the user is told, and no request is made", async () => {
    const run = await open([]);
    await run.compactNow();
    expect(run.of("notice")).toMatchObject([
      { message: expect.stringContaining("could not be made shorter") },
    ]);
    expect(run.summaries).toEqual([]);
  });
});
