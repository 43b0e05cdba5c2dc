import { createStage as stage09 } from "@byhand/09-run-command/stage.ts";
import { messageOf, Workspace } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { connect } from "@byhand/providers";
import { expect, test } from "vitest";
import { createStage as stage10 } from "../src/stage.ts";
import { explained, skipWaits } from "./open-stage.ts";

async function ending(create: typeof stage09, fault: string) {
  const connection = await connect({ provider: "practice" }, { fault });
  const workspace = new Workspace(makeFolder({ "diary.txt": "Fed him clover.\n".repeat(500) }));
  const { ask } = create({ ...connection, workspace, onEvent() {} });
  return explained(ask("Read diary.txt")).then(({ reason }) => reason, messageOf);
}

test.each([
  ["rate-limit", "HTTP 429", "answered"],
  ["server-error", "HTTP 503", "answered"],
  ["dropped", "ECONNRESET", "answered"],
  ["empty", "empty", "answered"],
  ["malformed", "HTTP 200", "answered"],
  ["overflow", "context length", "answered"],
  ["no-credit", "Add credit", "Add credit"],
  ["circles", "max_steps", "circles"],
])("with --fault %s, stage 09 ends in %s and stage 10 in %s", async (fault, before, after) => {
  skipWaits();
  expect(await ending(stage09, fault)).toContain(before);
  expect(await ending(stage10, fault)).toContain(after);
});

test("an unknown fault lists the faults, and a real model takes none", async () => {
  await expect(connect({ provider: "practice" }, { fault: "fire" })).rejects.toThrow("rate-limit");
  await expect(connect({ provider: "local" }, { fault: "empty" })).rejects.toThrow(
    "Add --provider practice",
  );
});
