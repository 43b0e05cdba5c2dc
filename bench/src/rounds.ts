/** The median of one figure, over each side's runs. */
export type Medians<Figures> = (figure: keyof Figures) => { ours: number; theirs: number };

/**
 * Runs the two in turn, round after round, so that a busy moment slows both alike.
 * One more round goes first and is not counted: it fills the caches of the disk and of tsx.
 */
export async function inTurn<Figures extends Record<keyof Figures, number>>(
  rounds: number,
  runOurs: () => Promise<Figures>,
  runTheirs: () => Promise<Figures>,
): Promise<Medians<Figures>> {
  const runs: { ours: Figures; theirs: Figures }[] = [];
  for (let round = 0; round <= rounds; round++) {
    const run = { ours: await runOurs(), theirs: await runTheirs() };
    if (round > 0) runs.push(run);
  }
  return (figure) => ({
    ours: median(runs.map(({ ours }) => ours[figure])),
    theirs: median(runs.map(({ theirs }) => theirs[figure])),
  });
}

/** Every count of rounds is odd, so there is always a middle value. */
export function median(values: number[]): number {
  const middle = values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
  if (middle === undefined || Number.isNaN(middle)) throw new Error("A figure was not measured.");
  return middle;
}
