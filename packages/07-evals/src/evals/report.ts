import type { Results, Trial } from "./results.ts";

interface Rate {
  readonly count: number;
  readonly of: number;
}

/** How many standard deviations hold 95% of a normal distribution. */
const Z = 1.96;

/** Wilson's 95% interval: the true rates, from 0 to 1, that could well have given this count. */
export function wilson({ count, of }: Rate): [low: number, high: number] {
  if (of === 0) return [0, 1];
  const centre = (count + Z ** 2 / 2) / (of + Z ** 2);
  const margin = (Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4)) / (of + Z ** 2);
  return [Math.max(0, centre - margin), Math.min(1, centre + margin)];
}

/** Counts the trials that satisfy `holds`. Provider errors say nothing of the agent: skip them. */
export function rate(trials: readonly Trial[], holds: (trial: Trial) => boolean): Rate {
  const counted = trials.filter((trial) => trial.verdict !== "provider_error");
  return { count: counted.filter(holds).length, of: counted.length };
}

const passed = (trial: Trial): boolean => trial.verdict === "passed";
const searched = (trial: Trial): boolean => trial.run?.tools.includes("search_files") === true;

const COLUMNS = ["95% interval", "Provider errors", "Steps", "Tokens in", "Tokens out"];

/** The results as the lines of a Markdown table, followed by notes on how to read it. */
export function report(results: Results): string[] {
  return [...scores(results), "", ...notes(results, "Stage")];
}

export function scores(results: Results): string[] {
  const headings = results.experiment ? ["Description", "Searched"] : ["Task", "Passed"];
  const holds = results.experiment ? searched : passed;
  const rows = results.tasks.map(({ name, trials }) => [name, ...cells(trials, holds)]);
  return table([...headings, ...COLUMNS], rows);
}

function cells(trials: readonly Trial[], holds: (trial: Trial) => boolean): string[] {
  const unable = trials.find((trial) => trial.verdict === "unable");
  if (unable) return [unable.why ?? ""];

  const { count, of } = rate(trials, holds);
  const interval = wilson({ count, of }).map((end) => `${Math.round(end * 100)}%`);
  const runs = trials.flatMap((trial) => trial.run ?? []);
  const mean = (key: "steps" | "inputTokens" | "outputTokens", digits: number): string =>
    of === 0 ? "" : (runs.reduce((sum, run) => sum + run[key], 0) / of).toFixed(digits);
  return [
    `${count} of ${of}`,
    interval.join(" to "),
    String(trials.length - of),
    mean("steps", 1),
    mean("inputTokens", 0),
    mean("outputTokens", 0),
  ];
}

export function notes(results: Results, kind: "Stage" | "Agent"): string[] {
  const { stage, model, experiment, fault, planned, tasks } = results;
  const all = tasks.flatMap((task) => task.trials);
  const lines = [`${kind} ${stage} on ${model}. Steps and tokens are the means for a trial.`];
  if (fault) lines.push(`The fault ${fault} was switched on.`);
  if (!experiment) {
    const { count, of } = rate(all, passed);
    const unable = all.filter((trial) => trial.verdict === "unable").length;
    const aside =
      unable > 0 ? `, counting ${unable} that this ${kind.toLowerCase()} cannot attempt` : "";
    lines.push(`${count} of ${of} trials passed${aside}.`);
  }
  if (all.length < planned * tasks.length) {
    lines.push(`It stopped early, after ${all.length} of ${planned * tasks.length} trials.`);
  }
  if (model === "practice") {
    lines.push(
      "The practice model is not a language model: these figures show only that the harness works.",
    );
  }
  return lines;
}

function table(headings: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const rule = widths.map((width) => "-".repeat(width));
  return [headings, rule, ...rows].map((row) => {
    const padded = widths.map((width, column) => (row[column] ?? "").padEnd(width));
    return `| ${padded.join(" | ")} |`;
  });
}
