// The marks on a board: the last move, a hit, and where the mover can go.
import { t } from "../../core/messages";
import { range } from "../../core/range";
import { other } from "../../core/record";
import type { Seat } from "../../core/wire";
import { distance } from "../../table/board/pointer";
import { type Geometry, RADIUS } from "./geometry";
import type { LastMove } from "./scene";
import { hopsOf } from "./turn";
import { type Checkers, facing } from "./types";
import { BAR, OFF } from "./wire";

interface Props {
  geometry: Geometry;
  checkers: Checkers;
  seat: Seat;
}

/** Where each checker that moved began and ended. */
function journeysOf(geometry: Geometry, checkers: Checkers, { seat, steps }: LastMove) {
  const hops = hopsOf(steps);
  return hops.map(({ source, target }, at) => {
    const [left, arrived] = [checkers[seat][source] ?? 0, checkers[seat][target] ?? 0];
    const later = (end: "source" | "target", place: number) =>
      hops.slice(at + 1).filter((hop) => hop[end] === place).length;
    const stood = left + later("source", source);
    return {
      target,
      from: geometry.slot(seat, source, stood, stood + 1),
      to: geometry.slot(seat, target, arrived - 1 - later("target", target), arrived),
    };
  });
}

type MoveProps = Omit<Props, "seat"> & { move: LastMove };

/** A streak behind each checker that moved, widening toward it like a comet's tail. */
export function Trails({ geometry, checkers, move }: MoveProps) {
  return (
    <g class={move.old ? "trails old" : "trails"}>
      {journeysOf(geometry, checkers, move).map(({ from, to, target }, at) => {
        const via = geometry.bow(from, to, 60 + distance(from, to) / 5);
        const spread = (target === OFF ? 10 : 30) / distance(via, to);
        const [dx, dy] = [(to.y - via.y) * spread, (via.x - to.x) * spread];
        const side = (sign: number, { x, y }: typeof to) => `${x + sign * dx} ${y + sign * dy}`;
        const start = `${from.x} ${from.y}`;
        const outline = `M${start}Q${side(0.5, via)} ${side(1, to)}L${side(-1, to)}Q${side(-0.5, via)} ${start}z`;
        return <path key={at} d={outline} />;
      })}
    </g>
  );
}

/** A dot on each checker that moved. */
export function Arrivals({ geometry, checkers, move }: MoveProps) {
  return (
    <g class={move.old ? "last-move old" : "last-move"}>
      {journeysOf(geometry, checkers, move).map(
        ({ to, target }, at) =>
          target !== OFF && <circle key={at} class="arrived" cx={to.x} cy={to.y} r="15" />,
      )}
    </g>
  );
}

const BURST = range(24).map((at) => {
  const [angle, reach] = [(at * Math.PI) / 12, at % 2 ? 54 : 78];
  return `${Math.round(reach * Math.cos(angle))} ${Math.round(reach * Math.sin(angle))}`;
});

function topOfBar({ geometry, checkers, seat }: Props) {
  const count = checkers[seat][BAR] ?? 0;
  return geometry.slot(seat, BAR, count - 1, count);
}

/** Behind the checker that was just sent to the bar. */
export function Burst(props: Props) {
  const { x, y } = topOfBar(props);
  return <path class="hit" d={`M${BURST}z`} transform={`translate(${x} ${y})`} />;
}

/** Beside that checker. */
export function HitLabel(props: Props) {
  const { geometry, seat } = props;
  const word = t("backgammon.hit");
  const width = 30 + 22 * word.length;
  const away = distance(topOfBar(props), geometry.onBar(seat, 0));
  const at = geometry.onBar(seat, away + 70 + (geometry.turned ? width / 2 : 26));
  return (
    <g class="hit">
      <rect x={at.x - width / 2} y={at.y - 28} width={width} height="56" rx="16" />
      <text {...at}>{word}</text>
    </g>
  );
}

interface GuideProps extends Props {
  sources: number[];
  /** The checker in hand or under the pointer, and where it can go. */
  picked: number | null;
  /** Whether it is in hand, so that the others no longer matter. */
  committed: boolean;
  targets: { place: number; direct: boolean }[];
  /** The place that a dragged checker would land on. */
  over: number | null;
}

export function Guides({ geometry, checkers, seat, sources, picked, committed, targets, over }: GuideProps) {
  const countOn = (place: number) => checkers[seat][place] ?? 0;
  return (
    <g class={committed ? "guides committed" : "guides"}>
      {sources.map((place) => {
        const { x, y } = geometry.slot(seat, place, countOn(place) - 1, countOn(place));
        return (
          <g
            key={place}
            class={place === picked ? "source picked" : "source"}
            data-place={place}
            transform={`translate(${x} ${y})`}
          >
            <circle class="edge" r={RADIUS - 2} />
            <circle r={RADIUS - 2} />
          </g>
        );
      })}
      {targets.map(({ place, direct }) => {
        const kind = `target${direct ? "" : " far"}${place === over ? " over" : ""}`;
        if (place === OFF) return <rect key="off" class={kind} data-place={place} {...geometry.tray(seat)} />;
        // It leaves a blot in sight.
        const below = countOn(place) + (checkers[other(seat)][facing(place)] ?? 0);
        const { x, y } = geometry.slot(seat, place, below, below + 1);
        return (
          <g key={`to ${place}`} class={kind} data-place={place} transform={`translate(${x} ${y})`}>
            <circle r={place === over ? RADIUS : direct ? 40 : 32} />
            <text>{(picked ?? place) - place}</text>
          </g>
        );
      })}
    </g>
  );
}
