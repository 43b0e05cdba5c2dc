/** What a stage's `exercise.ts` exports. Every path starts at the project's folder. */
export interface Exercise {
  /** What to write, and what it must do. Markdown, which is also printed as it stands. */
  readonly task: string;
  readonly holes: readonly Hole[];
  /** From a nudge to nearly the answer. */
  readonly hints: readonly string[];
  readonly run: ExerciseRun;
  /** Files of the stage's `examples/` that the project gets too, for `run` to use. */
  readonly examples?: readonly string[];
  /** One more such file, for `npm test`. Only for code that no outside check can see. */
  readonly test?: string;
}

/** A function's body, or a constant's value, that is taken out. */
export interface Hole {
  readonly file: string;
  /** Text that is on one line only: the line where the function or constant starts. */
  readonly at: string;
  /** The comment that is left in its place. Without this, the task's item that starts with its name. */
  readonly write?: string;
  /** A body or a value that behaves as the chapter before did. With none, the function throws. */
  readonly standIn?: string;
}

/** A command that reaches the learner's code on the practice model. */
export interface ExerciseRun {
  /** A file for tsx to run, and its arguments. */
  readonly args: readonly string[];
  /** The same, for a command that has to come first. */
  readonly before?: readonly string[];
  /** For `byhand serve --fault`. */
  readonly fault?: string;
  /** Text that it prints once the exercise is done, and not before. */
  readonly shows: string;
}
