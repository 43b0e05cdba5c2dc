// The entry point `@byhand/core/storage`, for the agent's own files. Tools use the Workspace.
export * from "./folder.ts";
export * from "./line-file.ts";
export * from "./only-writer.ts";
export * from "./process-lock.ts";
