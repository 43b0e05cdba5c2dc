import { meetingDemands } from "./demands.ts";
import { practiceModel } from "./model/rules.ts";
import type { SimulatorOptions } from "./options.ts";
import { createServer } from "./server.ts";

export type { Conversation } from "./conversation.ts";
export { FAULTS, faultyFetch } from "./faults.ts";
export type { SimulatorOptions } from "./options.ts";
export { createSimulator, type Simulator } from "./simulator.ts";
export {
  type Call,
  call,
  calls,
  drop,
  hang,
  type Responder,
  respond,
  type Step,
  type StreamOptions,
  say,
  use,
} from "./steps.ts";

/** The offline model. It follows a few rules, is not a language model, and keeps no state. */
export function createPracticeFetch(options?: SimulatorOptions): typeof fetch {
  return createServer(practiceModel, options, { adapt: meetingDemands });
}

export const practiceFetch: typeof fetch = createPracticeFetch();
