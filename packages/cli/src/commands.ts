import type { Command } from "commander";

interface Entry {
  readonly summary: string;
  /** The command's file, whose `define` adds its arguments, flags and action. */
  load(): Promise<{ define(command: Command): void }>;
}

// A literal import() each: a bundler can follow it, and only the chosen command is loaded.
const TABLE: Record<string, Entry> = {
  list: {
    summary: "list the stages of the course",
    load: () => import("./commands/list.ts"),
  },
  run: {
    summary: "run one stage",
    load: () => import("./commands/run.ts"),
  },
  diff: {
    summary: "show what a stage changes",
    load: () => import("./commands/diff.ts"),
  },
  exercise: {
    summary: "lay out a stage for you to write",
    load: () => import("./commands/exercise.ts"),
  },
  check: {
    summary: "see what your agent or your exercise still lacks",
    load: () => import("./commands/check.ts"),
  },
  hint: {
    summary: "get one more hint for your exercise",
    load: () => import("./commands/hint.ts"),
  },
  experiment: {
    summary: "copy a stage, to change or break it safely",
    load: () => import("./commands/experiment.ts"),
  },
  new: {
    summary: "make a project of your own: the one-file agent, or a stage",
    load: () => import("./commands/new.ts"),
  },
  ask: {
    summary: "put one prompt to the finished agent, in this folder",
    load: () => import("./commands/ask.ts"),
  },
  chat: {
    summary: "talk to the finished agent, in this folder",
    load: () => import("./commands/chat.ts"),
  },
  fix: {
    summary: "make a failing command pass, in this folder",
    load: () => import("./commands/fix.ts"),
  },
  undo: {
    summary: "take back the last prompt's changes in this folder",
    load: () => import("./commands/undo.ts"),
  },
  sessions: {
    summary: "list the saved conversations, or show one",
    load: () => import("./commands/sessions.ts"),
  },
  analyze: {
    summary: "describe a project, changing nothing",
    load: () => import("./commands/analyze.ts"),
  },
  scan: {
    summary: "show what the agent can see of a folder, with no model",
    load: () => import("./commands/scan.ts"),
  },
  eval: {
    summary: "score your agent or a stage on a set of tasks",
    load: () => import("./commands/eval.ts"),
  },
  tool: {
    summary: "run one tool, with no model",
    load: () => import("./commands/tool.ts"),
  },
  setup: {
    summary: "choose a model, and remember it",
    load: () => import("./commands/setup.ts"),
  },
  serve: {
    summary: "put any model on a port, for any program",
    load: () => import("./commands/serve.ts"),
  },
  doctor: {
    summary: "check that your model can call a tool",
    load: () => import("./commands/doctor.ts"),
  },
  reset: {
    summary: "restore your copy of the sample project",
    load: () => import("./commands/reset.ts"),
  },
};

export const COMMANDS: ReadonlyMap<string, Entry> = new Map(Object.entries(TABLE));
