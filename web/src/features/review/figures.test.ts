import { expect, test } from "vitest";
import { costliestApart, decidedBy, sideOf, tallyOf, worstOf } from "./figures";

const game = (...moves) =>
  moves.map(([seat, grade, loss = null, luck = null], at) => ({ at, seat, verdict: { grade, loss, luck } }));

test("PR leaves out forced moves, and luck counts every roll", () => {
  const moves = game(
    [0, "best", 0, 0.25],
    [1, "blunder", 0.5, 1],
    [0, "error", 0.1, -1],
    [0, "forced", 0, 0.5],
  );
  expect(tallyOf([sideOf(moves, 0)])).toMatchObject({ pr: 25, luck: -0.25 });
  expect([worstOf(moves, 0).at, worstOf(moves, null).at]).toEqual([2, 1]);
});

test("without equities there is no PR, and the last win thrown away is the worst", () => {
  const moves = game([0, "blunder"], [1, "blunder"], [0, "best"]);
  expect(tallyOf([sideOf(moves, 0)])).toMatchObject({ pr: null, luck: null });
  expect(worstOf(moves, null).at).toBe(1);
});

test("of many mistakes, only the costliest that have room get a badge", () => {
  const moves = game(...[0.2, 0.9, 0.8, 0.1, 0.3, 0.1, 0.5].map((loss) => [0, "blunder", loss]));
  expect(costliestApart(moves, 2, 2).map(({ at }) => at)).toEqual([1, 6]);
});

test.each([
  ["outplayed, with even dice", [0.9, 0.1], [0.1, 0.1], "play"],
  ["the better player, and unlucky", [0.1, -0.7], [0.6, 0.8], "despite"],
  ["a little worse, and very unlucky", [0.3, -0.5], [0.1, 0.4], "dice"],
  ["as much of one as of the other", [0.6, -0.2], [0.1, 0.3], "both"],
  ["resigned from an even game", [0.01, 0.02], [0.02, 0], null],
])("a loser who was %s is told so, and the winner agrees", (_, loser, winner, cause) => {
  const [own, opposite] = [loser, winner].map(([lost, luck]) => ({ lost, luck }));
  expect([decidedBy(own, opposite, false), decidedBy(opposite, own, true)]).toEqual([cause, cause]);
});
