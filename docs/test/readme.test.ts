import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { transcript } from "../src/directives/transcript.ts";
import { readRecording } from "../src/recorder/recording.ts";
import { textOf } from "./support.ts";

test("the README's run is cut from a real model's recording, and has its rate", () => {
  const recording = readRecording("19-fix");
  const html = /<pre[^>]*>(.*)<\/pre>/s.exec(transcript(recording))?.[1] ?? "";
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  expect(recording.scene.model).toBe("local");

  const passages = /```text\n\$ (.*?)\n```/s.exec(readme)?.[1]?.split("\n⋮\n") ?? [];
  expect(passages.length).toBeGreaterThan(1);
  let rest = textOf(html);
  for (const passage of passages) {
    expect(rest).toContain(passage);
    rest = rest.slice(rest.indexOf(passage) + passage.length);
  }
  const takes = ("takes" in recording && recording.takes) || [];
  const good = takes.filter(({ isGood }) => isGood);
  expect(readme).toContain(`in ${good.length} of ${takes.length} runs`);
});
