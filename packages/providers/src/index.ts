export {
  DEFAULT_WEIGHTS,
  DEFAULT_WEIGHTS_SIZE,
  type Download,
  hasWeights,
  isOnHub,
  namesWeights,
  type Reading,
  SMOLLM3,
} from "@byhand/local";
export { cachingClient } from "./cache.ts";
export { type Connection, type ConnectOptions, connect } from "./connect.ts";
export { readEnvFile, updateEnvFile } from "./env-file.ts";
export { ModelError } from "./failures/model-error.ts";
export { errorCodeOf, explainFailure } from "./failures/sdk-errors.ts";
export { httpFetch } from "./http.ts";
export { findPlaces, guardedWorkspace } from "./places.ts";
export { PRESETS } from "./presets.ts";
export { isCallAsText } from "./reply/call-as-text.ts";
export type { ModelSettings, Tuning } from "./settings.ts";
export type { Wire } from "./wires/names.ts";
