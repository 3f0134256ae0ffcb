import { expect, test } from "vitest";
import { drills } from ".";

const across = (row) => [
  [row, 0],
  [row, 1],
];
const [WINS, LOST_THE_GAME, OTHER] = [0, 1, 2].map(across);

test.each([
  ["a winning move, laid from either end,", false, WINS.toReversed(), true],
  ["the game's own mistake", false, LOST_THE_GAME, false],
  ["a move outside a complete list", true, OTHER, false],
  ["a move outside an incomplete list", false, OTHER, undefined],
])("the advice marks %s as far as it has proof", (_, complete, laid, right) => {
  const advice = { winning: [WINS], complete, played: LOST_THE_GAME };
  expect(drills.markByAdvice(advice, null, { view: { dominoes: [across(4), laid] } })?.right).toBe(right);
});

test("a move that the referee cannot prove is neither right nor wrong", () =>
  expect([1, 0, null].map((after) => drills.markByVerdict({ after }).right)).toEqual([true, false, null]));
