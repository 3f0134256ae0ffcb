import { expect, test } from "vitest";
import { range } from "../../core/range";
import { distance } from "../../table/board/pointer";
import { arrowPaths, HEAD, pointsOn } from "./arrowPaths";
import { Geometry, inside } from "./geometry";
import { hopsOf } from "./turn";

const START = range(26).map((point) => ({ 24: 2, 13: 5, 8: 3, 6: 5 })[point] ?? 0);

/** Pairs of plays of one roll, as a review draws the best and the played. */
function* pairsOfPlays(count) {
  let seed = 1;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const playOf = (dice) => {
    const side = [...START];
    const steps = dice.map((die) => {
      const sources = range(26).filter((point) => side[point] && point > die);
      const source = sources[below(sources.length)];
      side[source]--;
      side[source - die]++;
      return { source, target: source - die, die, hit: false };
    });
    return hopsOf(steps);
  };
  for (const _ of range(count)) {
    const dice = [1 + below(6), 1 + below(6)];
    yield [0, 1].map(() => playOf(dice[0] === dice[1] ? [...dice, ...dice] : dice));
  }
}

test.each([
  ["wide", new Geometry(1.6, 0)],
  ["tall", new Geometry(0.9, 1)],
  ["turned", new Geometry(0.9, 0, true, true)],
])("on a %s board no arrow lies on the dice, and no head on another", (_, geometry) => {
  for (const plays of pairsOfPlays(40)) {
    const curves = arrowPaths(geometry, [START, START], 0, plays).flat();
    const dice = geometry.diceBox(geometry.near);
    expect(curves.flatMap(pointsOn).filter((point) => inside(dice, point))).toEqual([]);
    const gaps = curves.flatMap((one, at) => curves.slice(at + 1).map(({ to }) => distance(one.to, to)));
    expect(Math.min(...gaps), JSON.stringify(plays)).toBeGreaterThan(1.5 * HEAD);
  }
});
