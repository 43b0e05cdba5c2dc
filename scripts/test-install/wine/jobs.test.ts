// `pnpm test:wine`. It packs the last commit, so it does not see uncommitted changes.
import { describe } from "vitest";
import { testMainJobs } from "../jobs.ts";
import { windowsNode } from "../nodes.ts";

describe("the main jobs, on Windows' Node under Wine", () => testMainJobs(windowsNode));
