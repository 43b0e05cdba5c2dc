export { writeFiles } from "../files.ts";
export { oneFileProject } from "../project.ts";
export { diffSources, type Hunk, type SourceFile } from "./diff.ts";
export { wholeSource } from "./source.ts";
export { findStage, listStages, type Stage } from "./stages.ts";
export { agentAt, listSteps, parseStep } from "./steps.ts";
