import type { Chapter } from "../check.ts";

export const chapter: Chapter = {
  contract: `
Nothing is new. An agent that passes chapters 1 to 6 is one that \`byhand eval\` can score.`,
  checks: [],
};
