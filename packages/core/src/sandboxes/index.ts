// The entry point `@byhand/core/sandboxes`: how each system is told what a command may see.
import { bubblewrap } from "./bubblewrap.ts";
import { macos } from "./macos.ts";
import type { Sandbox } from "./sandbox.ts";

export { offering, seemsBlocked } from "./grants.ts";
export { type Finding, probe } from "./probe.ts";
export type { Launch, Sandbox } from "./sandbox.ts";
export { asUser } from "./variables.ts";

export const SANDBOXES: Partial<Record<NodeJS.Platform, Sandbox>> = {
  linux: bubblewrap,
  darwin: macos,
};
