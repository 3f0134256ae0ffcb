import { expect, test } from "vitest";
import { range } from "../../core/range";
import { chanceOfStraying, FACES, tally, verdictOn } from "./fairness";

const EVERY_ROLL = FACES.flatMap((first) => FACES.map((second) => [first, second]));

function seededDie(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return 1 + Math.floor((state / 2147483647) * 6);
  };
}

test("fair dice are called unusual about as often as the verdict says", () => {
  const die = seededDie(7);
  const chances = range(2000).map(() => chanceOfStraying(tally(range(120).map(() => [die(), die()]))));
  expect(chances.filter((chance) => chance < 0.1).length / 2000).toBeCloseTo(0.1, 1);
});

test.each([
  ["few", EVERY_ROLL.slice(0, 29)],
  ["fair", EVERY_ROLL],
  ["suspect", [...EVERY_ROLL, ...range(30).map(() => [6, 5])]],
  ["suspect", [...EVERY_ROLL, ...range(30).map((at) => [(at % 6) + 1, (at % 6) + 1])]],
])("the verdict is %s", (kind, throws) => {
  expect(verdictOn(tally(throws)).kind).toBe(kind);
});
