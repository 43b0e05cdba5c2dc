import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { transcript } from "../src/directives/transcript.ts";
import { readRecording } from "../src/recorder/recording.ts";
import { textOf } from "./support.ts";

test("the README's run is a real model's recording, as the site shows it", () => {
  const recording = readRecording("04-search");
  const html = /<pre[^>]*>(.*)<\/pre>/s.exec(transcript(recording))?.[1] ?? "";
  const readme = readFileSync(new URL("../../README.md", import.meta.url), "utf8");
  expect(recording.scene.model).toBe("local");
  expect(/```text\n\$ (.*?)\n```/s.exec(readme)?.[1]).toBe(textOf(html));
});
