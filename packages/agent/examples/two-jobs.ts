import { createAgent } from "@byhand/agent";

const [workspace = "."] = process.argv.slice(2);

const agent = createAgent({
  provider: "practice", // Not a language model. Leave this out to use your choice from setup.
  workspace,
  permissions: { write: "ask" },
  approve: ({ change }) =>
    change?.path.startsWith("reports/")
      ? { choice: "yes" }
      : { choice: "no", reason: "You may write only in reports/." },
  onEvent(event) {
    if (event.type !== "start") return;
    const caveat = event.provider === "practice" ? " (not a language model)" : "";
    console.log(`Model: ${event.model}${caveat}`);
  },
});

for (const prompt of ["Which file mentions winter?", 'Write "All done" to today.txt']) {
  console.log(`> ${prompt}`);
  const result = await agent.run({ prompt, timeout: 300 });

  for (const { name, status, code } of result.tools) console.log(`${name}: ${code ?? status}`);
  console.log(result.reason === "answered" ? result.answer : `Stopped: ${result.reason}`);
  console.log();
}
