import { expect, test } from "vitest";
import { watchFreeCores } from "../src/threads.ts";

/** The thread count after each stretch of `ms`, in which that many cores were free. */
function countsFor(most: number, freeCores: number[], ms = 1000) {
  let times = { clock: 0, free: 0 };
  const threads = watchFreeCores(most, () => times);
  return freeCores.map((cores) => {
    times = { clock: times.clock + ms, free: times.free + cores * ms };
    return threads();
  });
}

test("the model gives way to other programs, and takes the cores back when they have done", () => {
  expect(countsFor(4, [4, 3, 1, 3.8])).toEqual([4, 3, 1, 4]);
});

test("it has one thread at the least, and never more than its limit", () => {
  expect(countsFor(4, [0.2, 16])).toEqual([1, 4]);
});

test("a moment is too short to judge by", () => {
  expect(countsFor(4, [0, 0], 100)).toEqual([4, 4]);
});
