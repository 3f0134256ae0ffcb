import { expect, test } from "vitest";
import { range } from "../../core/range";
import { Geometry } from "./geometry";
import { restack } from "./stacks";

const shapes = [0.5, 0.85, 1.2, 1.6, 3].flatMap((aspect) =>
  [0, 1].flatMap((near) =>
    [false, true].flatMap((mirrored) => [false, true].map((turned) => [aspect, near, mirrored, turned])),
  ),
);

test.each(shapes)(
  "touching any checker picks its place (aspect %s, near %s, mirrored %s, turned %s)",
  (...shape) => {
    const geometry = new Geometry(...shape);
    for (const seat of [0, 1]) {
      for (const place of range(26)) {
        const found = range(15).map((index) => geometry.placeAt(seat, geometry.slot(seat, place, index, 15)));
        expect(new Set(found)).toEqual(new Set([place]));
      }
    }
  },
);

test("only the checker on top of a stack moves", () => {
  expect(restack([[], [0, 1], [2, 3, 4]], [1, 2, 2])).toEqual([[4], [0, 1], [2, 3]]);
});
