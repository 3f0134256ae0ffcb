import { expect, test } from "vitest";
import { range } from "../../../core/range";
import { drills } from ".";
import { starter } from "./starter";

const side = (counts) => range(26).map((place) => counts[place] ?? 0);
const START = { 24: 2, 13: 5, 8: 3, 6: 5 };
/** Black is on roll, and White has a blot on Black's 18-point. */
const WHITE = { ...START, 8: 2, 7: 1 };
const frame = (black, white = WHITE) => ({
  status: { kind: "turn", seat: 1 },
  view: { checkers: [side(white), side(black)] },
});
const play = (loss, ...steps) => ({ loss, steps });
const mark = (plays, played, after) => drills.markByAdvice({ plays, played }, frame(START), after);

const HIT = play(0, [24, 18, 6, true], [18, 17, 1, false]);
const POINT = play(0.02, [13, 7, 6, false], [8, 7, 1, false]);
const RUN = play(0.0201, [24, 23, 1, false], [23, 17, 6, false]);
const SLOT = play(0.3, [13, 7, 6, false], [6, 5, 1, false]);
const RAN = { ...START, 24: 1, 17: 1 };
const UNLISTED = frame({ ...START, 13: 4, 6: 6 });

test.each([
  ["the best play", frame(RAN, { ...WHITE, 7: 0, 25: 1 }), { right: true, loss: 0 }],
  ["one that loses exactly 0.02", frame({ ...START, 13: 4, 8: 2, 7: 2 }), { right: true, loss: 0.02 }],
  ["the best play's journey without its hit", frame(RAN), { right: false, loss: 0.0201 }],
  ["one outside a list that reaches past 0.02", UNLISTED, { right: false, loss: null }],
])("the advice marks %s by the position that it leaves", (_, after, expected) =>
  expect(mark([HIT, POINT, RUN, SLOT], 3, after)).toMatchObject(expected),
);

test("a list that reaches past 0.02 only by the game's own mistake leaves other plays to the referee", () =>
  expect(mark([HIT, POINT, SLOT], 2, UNLISTED)).toBeNull());

test("the referee's loss is held to the same limit", () =>
  expect([0, 0.02, 0.0201, null].map((loss) => drills.markByVerdict({ loss }).right)).toEqual([
    true,
    true,
    false,
    null,
  ]));

test("of a cube decision, only the best call is right", () => {
  const called = (name) => drills.markByAdvice({ plays: [], call: "pass" }, null, { call: { name } }).right;
  expect([called("pass"), called("take")]).toEqual([true, false]);
});

test("each starter card has an id of its own, and needs no referee for a play that it does not list", () => {
  expect(new Set(starter.map(({ id }) => id)).size).toBe(15 + 15 * 21);
  const marks = starter.map(({ advice }) => drills.markByAdvice(advice, frame(START), frame({})));
  expect(marks.filter((one) => one?.right !== false)).toEqual([]);
});
