// The entry point `@byhand/core/code`: source code and a test runner's output, taken apart for chapter 19.
export * from "./blocks.ts";
export * from "./failure.ts";
export * from "./imports.ts";
export * from "./splice.ts";
