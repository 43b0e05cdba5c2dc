import type { Chapter } from "../check.ts";

export const chapter: Chapter = {
  number: 5,
  contract: `
Nothing is new. This chapter compares loops, and yours must still pass chapters 1 to 4.`,
  checks: [],
};
