// Plays drawn as arrows, in the guide and in the coach's advice.
import type { Seat } from "../../core/wire";
import type { Point } from "../../table/board/pointer";
import type { Advised } from "../../table/contract/game";
import type { Geometry } from "./geometry";
import { afterSteps, stepsOf } from "./turn";
import type { Backgammon, Checkers, Step } from "./types";

/** A line that ends at `to`, coming from the direction of `via`. */
export function Arrow({ line, via, to }: { line: string; via: Point; to: Point }) {
  const angle = Math.round((Math.atan2(to.y - via.y, to.x - via.x) * 180) / Math.PI);
  return (
    <g class="guide-arrow">
      <path class="halo" d={line} />
      <path class="line" d={line} />
      <path class="head" d="M22 0-26-24V24z" transform={`translate(${to.x} ${to.y}) rotate(${angle})`} />
    </g>
  );
}

interface Position {
  geometry: Geometry;
  checkers: Checkers;
  seat: Seat;
}

type HopProps = Position & { source: number; target: number; bend?: number };

export function Hop({ geometry, checkers, seat, source, target, bend = 130 }: HopProps) {
  const countOn = (place: number) => checkers[seat][place] ?? 0;
  const from = geometry.slot(seat, source, Math.max(countOn(source) - 1, 0), countOn(source));
  const to = geometry.slot(seat, target, countOn(target), countOn(target) + 1);
  const isLow = ({ y }: Point) => y > geometry.height / 2;
  const y = isLow(to) ? Math.min(from.y, to.y) - bend : Math.max(from.y, to.y) + bend;
  const via =
    isLow(from) === isLow(to)
      ? { x: (from.x + 3 * to.x) / 4, y }
      : { x: (from.x + to.x + bend) / 2, y: (from.y + to.y) / 2 };
  return <Arrow line={`M${from.x} ${from.y}Q${via.x} ${via.y} ${to.x} ${to.y}`} via={via} to={to} />;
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

/** The picked play, less the steps already `made`, over the one played. Another way of playing hides them. */
export function AdviceArrows({
  advised,
  made = [],
  ...position
}: Position & { advised: Advised<Backgammon>; made?: Step[] }) {
  const { plays, played } = advised.advice;
  const arrowsOf = (index: number, kind: string, bend: number) => {
    const play = plays[index];
    const steps = (play && stepsLeft(stepsOf(play), made)) ?? [];
    return (
      <g class={`advice-marks ${kind}`}>
        {steps.map((step, at) => (
          <Hop
            key={at}
            {...position}
            {...step}
            checkers={afterSteps(position.checkers, position.seat, steps.slice(0, at))}
            bend={bend}
          />
        ))}
      </g>
    );
  };
  return (
    <>
      {played !== null && played !== advised.pick && arrowsOf(played, "played", 250)}
      {arrowsOf(advised.pick, "picked", 130)}
    </>
  );
}
