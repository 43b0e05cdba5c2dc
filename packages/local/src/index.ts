// Every program imports this, so it stays light. The server is `@byhand/local/server`.
export type { Download } from "./download.ts";
export type { Reading } from "./read-prompt.ts";
export {
  DEFAULT_WEIGHTS,
  DEFAULT_WEIGHTS_SIZE,
  ensureWeights,
  hasWeights,
  isOnHub,
  LOCAL_CONTEXT_SIZE,
  namesWeights,
  SMOLLM3,
} from "./weights.ts";
