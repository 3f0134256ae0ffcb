import { expect, test } from "vitest";
import { drawValues } from "./random";

const words =
  (...given: number[]) =>
  () =>
    given.shift() as number;

test("words that would favour low numbers are thrown away", () => {
  const dice = { count: 2, sides: 6, distinct: false };
  expect(drawValues(dice, words(2 ** 32 - 1, 2 ** 32 - 4, 2 ** 32 - 5, 6))).toEqual([6, 1]);
});

test("a distinct draw never repeats a number", () => {
  expect(drawValues({ count: 3, sides: 36, distinct: true }, words(4, 40, 5, 4, 35))).toEqual([5, 6, 36]);
});
