import type { Chapter } from "../check.ts";

export const chapter: Chapter = {
  contract: `
Nothing is new. This chapter compares loops, and yours must still pass chapters 1 to 4.`,
  checks: [],
};
