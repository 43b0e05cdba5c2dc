// Approvals are kept in the agent's own folder, so neither a project nor a tool can forge one.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { writePrivate } from "@byhand/core/storage";
import { findPlaces } from "@byhand/providers";
import { z } from "zod";
import type { WrittenEntry } from "./entry.ts";

const VERSION = 1;

const Approval = z.object({ version: z.literal(VERSION), entryHash: z.string() });

export function trustIn(
  project: string,
  server: string,
  written: WrittenEntry,
): "approved" | "changed" | "unknown" {
  try {
    const stored: unknown = JSON.parse(readFileSync(fileFor(project, server), "utf8"));
    return Approval.parse(stored).entryHash === hashOf(written) ? "approved" : "changed";
  } catch {
    // A file that is missing, damaged or from a later release approves nothing.
    return "unknown";
  }
}

/** Stores a hash and not the entry, which may hold a key. */
export function rememberTrust(project: string, server: string, written: WrittenEntry): void {
  const approval = { version: VERSION, project, server, entryHash: hashOf(written) };
  writePrivate(fileFor(project, server), `${JSON.stringify(approval)}\n`);
}

/** A file for each server, so that two runs cannot overwrite each other's approvals. */
function fileFor(project: string, server: string): string {
  return path.join(findPlaces().home, "mcp-trust", `${hashOf([project, server])}.json`);
}

function hashOf(value: object): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex");
}
