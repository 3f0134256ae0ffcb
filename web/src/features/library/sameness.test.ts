import { expect, test } from "vitest";
import { holds } from "./sameness";

const game = (print, plays = 40, winner = 0) => ({ print, plays, winner, opening: plays >= 10 && print[0] });
const file = (games, players = ["Ana", "Ben"]) => ({ games, players, length: 5, score: [1, 0] });
const whole = file([game("a"), game("b"), game("c")]);

test.each([
  ["under other names", file(whole.games, ["Ann", "B."]), true],
  ["as one of its games", file([game("b")]), true],
  ["saved in the middle of a game", file([game("a"), game("b, begun", 5, null)]), true],
  ["saved in the middle of its first game", file([game("a, begun", 12, null)]), true],
  ["with one play changed", file([game("a"), game("B"), game("c")]), false],
  ["with a game more", file([...whole.games, game("d")]), false],
  ["unfinished, with no game in common", file([game("x", 12, null)]), false],
])("a copy %s", (_, copy, isHeld) => expect(holds(whole, copy)).toBe(isHeld));

test("a copy that lacks the result does not stand in for one that has it", () => {
  const [ended, open] = [file([game("a")]), file([game("a", 40, null)])];
  expect([holds(open, ended), holds(ended, open)]).toEqual([false, true]);
});

test("a few plays in common are the same match only with the same players and score", () => {
  const short = file([game("a", 2)]);
  const others = [
    file(short.games, [" BEN", "ana"]),
    file(short.games, ["Ana", "Rui"]),
    { ...short, length: 7 },
  ];
  expect(others.map((other) => holds(short, other))).toEqual([true, false, false]);
});
