import { expect, test } from "vitest";
import { hopsOf } from "./turn";

const steps = (...all) => all.map(([source, target, hit = false]) => ({ source, target, hit }));

test("a checker's steps are joined, except where it is to stop", () => {
  const play = steps([13, 10, true], [13, 10], [10, 7], [10, 7]);
  expect(hopsOf(play)).toEqual(steps([13, 7], [13, 7]));
  expect(hopsOf(play, ({ hit }) => hit)).toEqual(steps([13, 10, true], [13, 7], [10, 7]));
});
