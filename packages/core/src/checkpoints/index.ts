// The entry point `@byhand/core/checkpoints`: where chapter 17 keeps what it saves.
export { Checkpoint } from "./checkpoint.ts";
export type { Copies } from "./copies.ts";
export { Restorer } from "./restorer.ts";
export { Shelf } from "./shelf.ts";
export * from "./state.ts";
