// Plays drawn as arrows, in the guide and in the coach's advice.

import { useMemo } from "preact/hooks";
import type { Seat } from "../../core/wire";
import type { Point } from "../../table/board/pointer";
import type { Advised } from "../../table/contract/game";
import { arrowPaths, type Curve, HEAD } from "./arrowPaths";
import type { Geometry } from "./geometry";
import { hopsOf, stepsOf } from "./turn";
import type { Backgammon, Checkers, Step } from "./types";

/** A line that ends at `to`, coming from the direction of `via`. */
export function Arrow({ line, via, to }: { line: string; via: Point; to: Point }) {
  const angle = Math.round((Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI);
  return (
    <g class="guide-arrow">
      <path class="halo" d={line} />
      <path class="line" d={line} />
      <path
        class="head"
        d={`M${HEAD} 0L${-HEAD} ${-HEAD}V${HEAD}z`}
        transform={`translate(${to.x} ${to.y}) rotate(${angle})`}
      />
    </g>
  );
}

export function CurvedArrow({ from, via, to, count = 1 }: Curve) {
  const middle = (axis: "x" | "y") => (from[axis] + 2 * via[axis] + to[axis]) / 4;
  return (
    <>
      <Arrow line={`M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`} via={via} to={to} />
      {count > 1 && (
        <g class="arrow-count" transform={`translate(${middle("x")} ${middle("y")})`}>
          <circle r="28" />
          <text>{count}</text>
        </g>
      )}
    </>
  );
}

/** What remains of a play after the steps `made`; null if they are no part of it. */
export function stepsLeft(play: Step[], made: Step[]): Step[] | null {
  const left = [...play];
  for (const { source, target } of made) {
    const at = left.findIndex((step) => step.source === source && step.target === target);
    if (at < 0) return null;
    left.splice(at, 1);
  }
  return left;
}

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  seat: Seat;
  advised: Advised<Backgammon>;
  made?: Step[];
}

/** The picked play, less the steps already `made`, and the one played. Another way of playing hides them. */
export function AdviceArrows({ geometry, checkers, seat, advised: { advice, pick }, made = [] }: Props) {
  const shown = advice.played === null || advice.played === pick ? [pick] : [pick, advice.played];
  const plays = shown.map((index) =>
    hopsOf(stepsLeft(stepsOf(advice.plays[index] ?? { steps: [] }), made) ?? [], ({ hit }) => hit),
  );
  const curves = useMemo(
    () => arrowPaths(geometry, checkers, seat, plays),
    [geometry, JSON.stringify([checkers, seat, plays])],
  );
  return (
    <>
      {curves.map((play, index) => (
        <g key={index} class={index ? "advice-marks played" : "advice-marks picked"}>
          {play.map((curve, at) => (
            <CurvedArrow key={at} {...curve} />
          ))}
        </g>
      ))}
    </>
  );
}
