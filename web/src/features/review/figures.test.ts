import { expect, test } from "vitest";
import { costliestApart, tallyOf, worstOf } from "./figures";

const game = (...moves) =>
  moves.map(([seat, grade, loss = null, luck = null], at) => ({ at, seat, verdict: { grade, loss, luck } }));

test("PR leaves out forced moves, and luck counts every roll", () => {
  const moves = game(
    [0, "best", 0, 0.25],
    [1, "blunder", 0.5, 1],
    [0, "error", 0.1, -1],
    [0, "forced", 0, 0.5],
  );
  expect(tallyOf(moves, 0)).toMatchObject({ pr: 25, luck: -0.25 });
  expect([worstOf(moves, 0).at, worstOf(moves, null).at]).toEqual([2, 1]);
});

test("without equities there is no PR, and the last win thrown away is the worst", () => {
  const moves = game([0, "blunder"], [1, "blunder"], [0, "best"]);
  expect(tallyOf(moves, 0)).toMatchObject({ pr: null, luck: null });
  expect(worstOf(moves, null).at).toBe(1);
});

test("of many mistakes, only the costliest that have room get a badge", () => {
  const moves = game(...[0.2, 0.9, 0.8, 0.1, 0.3, 0.1, 0.5].map((loss) => [0, "blunder", loss]));
  expect(costliestApart(moves, 2, 2).map(({ at }) => at)).toEqual([1, 6]);
});
