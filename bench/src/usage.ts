// Loaded ahead of a measured program, to report its peak memory as it ends.
import { existsSync, readFileSync, writeFileSync } from "node:fs";

const STATUS = "/proc/self/status";

process.on("exit", () => {
  // On Linux, maxRSS starts from the parent's memory, so the kernel's other count is used.
  const own = existsSync(STATUS) && /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, "utf8"))?.[1];
  const peakMb = (Number(own || process.resourceUsage().maxRSS) * 1024) / 1e6;
  writeFileSync(process.env.USAGE_FILE ?? "", String(peakMb));
});
