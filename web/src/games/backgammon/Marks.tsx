// What is drawn over the checkers: the last move, and where the mover can go.

import { range } from "../../core/range";
import type { Seat } from "../../core/wire";
import { type Geometry, RADIUS } from "./geometry";
import type { Checkers, Step } from "./types";
import { BAR, OFF } from "./wire";

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  seat: Seat;
}

/** A dot on each checker that moved, an outline where it stood, and a burst where it hit. */
export function LastMove({ geometry, checkers, seat, steps }: Props & { steps: Step[] }) {
  const marks = range(BAR, 1).flatMap((place) => {
    const count = checkers[seat][place] ?? 0;
    const netArrivals = steps.reduce(
      (sum, { source, target }) => sum + +(target === place) - +(source === place),
      0,
    );
    const stood = count - Math.min(netArrivals, 0);
    const indexes =
      netArrivals > 0
        ? range(Math.min(netArrivals, count)).map((down) => count - 1 - down)
        : range(-netArrivals, count);
    return indexes.map((index) => ({
      key: `${place}/${index}`,
      arrived: netArrivals > 0,
      ...geometry.slot(seat, place, index, stood),
    }));
  });
  return (
    <g class="last-move">
      {marks.map(({ key, arrived, x, y }) => (
        <circle
          key={key}
          class={arrived ? "arrived" : "left"}
          cx={x}
          cy={y}
          r={arrived ? RADIUS - 16 : RADIUS - 8}
        />
      ))}
      {steps
        .filter(({ hit }) => hit)
        .map(({ target }) => {
          const { x, y } = geometry.slot(seat, target, 0, 1);
          return (
            <path
              key={target}
              class="hit"
              transform={`translate(${x} ${y})`}
              d="M0-17V17M-15-8.5 15 8.5M15-8.5-15 8.5"
            />
          );
        })}
    </g>
  );
}

interface GuideProps extends Props {
  sources: number[];
  /** The checker in hand or under the pointer, and where it can go. */
  picked: number | null;
  targets: { place: number; direct: boolean }[];
  /** The place that a dragged checker would land on. */
  over: number | null;
  dragging: boolean;
}

export function Guides({ geometry, checkers, seat, sources, picked, targets, over, dragging }: GuideProps) {
  const countOn = (place: number) => checkers[seat][place] ?? 0;
  return (
    <g class="guides">
      {!dragging &&
        sources.map((place) => {
          const { x, y } = geometry.slot(seat, place, countOn(place) - 1, countOn(place));
          return (
            <circle
              key={place}
              class={place === picked ? "source picked" : "source"}
              data-place={place}
              cx={x}
              cy={y}
              r={RADIUS - 2}
            />
          );
        })}
      {targets.map(({ place, direct }) => {
        const kind = `target${direct ? "" : " far"}${place === over ? " over" : ""}`;
        if (place === OFF)
          return <rect key="off" class={kind} data-place={place} {...geometry.tray(seat)} rx="10" />;
        const { x, y } = geometry.slot(seat, place, countOn(place), countOn(place) + 1);
        return (
          <g key={`to ${place}`} class={kind} data-place={place} transform={`translate(${x} ${y})`}>
            <circle r={RADIUS - (place === over ? 0 : 11)} />
            <text>{(picked ?? place) - place}</text>
          </g>
        );
      })}
    </g>
  );
}
