// Lays a play's steps out as curves that keep clear of the dice and of each other.
import { range } from "../../core/range";
import type { Seat } from "../../core/wire";
import { distance, type Point } from "../../table/board/pointer";
import { type Box, type Geometry, inside } from "./geometry";
import { afterSteps } from "./turn";
import type { Checkers, Step } from "./types";

const BENDS = [90, 150, 30, 220, -40, 300, -110, 390, -190];
/** How far an end may move aside from the middle of its checker. */
const SHIFTS = [0, 30, -30];
/** An arrow stops short of the middle, so that the next step of the same checker can start there. */
const SHORT_BY = 28;
const SAMPLES = 20;
/** Half the width of an arrow's head. */
export const HEAD = 22;

export interface Curve {
  from: Point;
  via: Point;
  to: Point;
  /** How many checkers go this way. */
  count?: number;
}

export const pointsOn = ({ from, via, to }: Curve): Point[] =>
  range(SAMPLES + 1).map((step) => {
    const share = step / SAMPLES;
    const mix = (axis: "x" | "y") =>
      (1 - share) ** 2 * from[axis] + 2 * share * (1 - share) * via[axis] + share ** 2 * to[axis];
    return { x: mix("x"), y: mix("y") };
  });

const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

/** `end`, moved a little toward `via` and `aside` from that line. */
function nudged(end: Point, via: Point, aside: number): Point {
  const length = distance(end, via);
  const [dx, dy] = [(via.x - end.x) / length, (via.y - end.y) / length];
  return { x: end.x + dx * SHORT_BY - dy * aside, y: end.y + dy * SHORT_BY + dx * aside };
}

/** The plainest first. */
const curvesBetween = (geometry: Geometry, from: Point, to: Point): Curve[] =>
  SHIFTS.flatMap((head) =>
    SHIFTS.flatMap((tail) =>
      BENDS.map((bend) => {
        const via = geometry.bow(from, to, bend);
        return { from: nudged(from, via, tail), via, to: nudged(to, via, head) };
      }),
    ),
  );

/** How much of each other two arrows would hide. A clean crossing costs little, and a covered head much. */
function overlap(own: Point[], other: Point[]): number {
  let cost = 0;
  for (const [at, a] of own.entries()) {
    for (const [otherAt, b] of other.entries()) {
      const heads = Number(at === SAMPLES && otherAt > 0) + Number(otherAt === SAMPLES && at > 0);
      const room = HEAD * (1.5 + heads / 2) - Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
      if (room > 0) cost += room * 12 ** heads;
    }
  }
  return cost;
}

const isLike = (step: Step) => (other: Step) => step.source === other.source && step.target === other.target;

/** The curves of each play, one for all the steps that are alike. The dice lie in the near player's half. */
export function arrowPaths(geometry: Geometry, checkers: Checkers, seat: Seat, plays: Step[][]): Curve[][] {
  const dice = grown(geometry.diceBox(geometry.near), HEAD / 2);
  const board = grown({ x: 0, y: 0, width: geometry.width, height: geometry.height }, -HEAD);
  const choices = plays.flatMap((steps, play) =>
    steps.flatMap((step, at) => {
      const { source, target } = step;
      if (steps.findIndex(isLike(step)) < at) return [];
      const count = steps.filter(isLike(step)).length;
      const side = afterSteps(checkers, seat, steps.slice(0, at))[seat];
      const [leaving, waiting] = [side[source] ?? 0, side[target] ?? 0];
      const from = geometry.slot(seat, source, Math.max(leaving - 1, 0), leaving);
      const curves = curvesBetween(geometry, from, geometry.slot(seat, target, waiting, waiting + 1));
      const options = curves.map((curve, rank) => {
        const points = pointsOn(curve);
        const astray = points.filter((point) => inside(dice, point) || !inside(board, point)).length;
        const loop = Math.max(0, distance(curve.from, curve.via) - 1.2 * distance(curve.from, curve.to));
        // An arrow that bows outward lies over the stacks and the numbers.
        const outward = (BENDS[rank % BENDS.length] ?? 0) < 0 ? 150 : 0;
        return { play, curve: { ...curve, count }, points, cost: rank + loop + outward + astray * 1e6 };
      });
      return [options];
    }),
  );
  const laid: (typeof choices)[number] = [];
  // The second time round, an early arrow can make way for a later one.
  for (const [at, options] of [...choices.entries(), ...choices.entries()]) {
    const others = laid.filter((_, index) => index !== at);
    let least = Infinity;
    for (const option of options) {
      let { cost } = option;
      for (const { points } of others) if (cost < least) cost += overlap(option.points, points);
      if (cost < least) [least, laid[at]] = [cost, option];
    }
  }
  return plays.map((_, index) => laid.filter(({ play }) => play === index).map(({ curve }) => curve));
}
