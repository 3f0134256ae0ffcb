// One side's chances through the game. Under the picture is a slider, for keyboards and screen readers.

import { t } from "../../core/messages";
import type { Grade, Seat } from "../../core/wire";
import { capture } from "../../table/board/pointer";
import { chanceFor, costliestApart, isMistake, type Judged } from "./figures";
import { MARKS } from "./words";

/** A press this many pixels from a mistake is meant for it. */
const SNAP = 8;
/** Only the costliest mistakes get a badge, and no two within this share of the game. The rest get a tick. */
const BADGES = { most: 4, apart: 0.08 };
const TICKS: Partial<Record<Grade, number>> = { doubtful: 3, error: 6, blunder: 10 };

interface Props {
  moves: Judged[];
  /** The side whose good fortune is up. */
  seat: Seat;
  name: string;
  /** The chances are those of the match, not of the game. */
  ofMatch: boolean;
  at: number;
  last: number;
  /** The place shown, in words. */
  spoken: string;
  onPick(at: number): void;
}

/** The chances at each place, in runs that break where nothing is known. */
function runsOf(moves: Judged[], side: Seat): [at: number, chance: number][][] {
  const runs: [number, number][][] = [];
  for (const { at, seat, verdict } of moves) {
    const [before, after] = [verdict.before, verdict.after].map((chance) => chanceFor(side, seat, chance));
    if (typeof after !== "number") continue;
    if (runs.at(-1)?.at(-1)?.[0] !== at - 1) runs.push([[at - 1, before ?? after]]);
    runs.at(-1)?.push([at, after]);
  }
  return runs;
}

const byMatchChances = ({ verdict, ...move }: Judged): Judged => ({
  ...move,
  verdict: { ...verdict, before: verdict.match_before, after: verdict.match_after },
});

export function Graph({ seat, name, ofMatch, at, last, spoken, onPick, ...given }: Props) {
  const moves = ofMatch ? given.moves.map(byMatchChances) : given.moves;
  const x = (place: number) => 2 + (96 * place) / Math.max(1, last);
  const y = (chance: number) => 76 - 60 * chance;
  const mistakes = moves.filter(({ verdict }) => isMistake(verdict));
  const pick = (event: PointerEvent, snap: number) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const away = (place: number) => Math.abs(left + (x(place) * width) / 100 - event.clientX);
    const near = mistakes.map((move) => move.at).filter((place) => away(place) < snap);
    const places = near.length ? near : [...Array(last + 1).keys()];
    onPick(places.reduce((best, place) => (away(place) < away(best) ? place : best)));
  };
  const label = t(ofMatch ? "match.graph" : "review.graph", { name });
  return (
    <div class="graph">
      <input
        type="range"
        max={last}
        value={at}
        aria-label={label}
        aria-valuetext={spoken}
        onInput={(event) => onPick(event.currentTarget.valueAsNumber)}
      />
      <svg
        aria-hidden="true"
        onPointerDown={(event) => capture(event) && pick(event, SNAP)}
        onPointerMove={(event) =>
          event.currentTarget.hasPointerCapture(event.pointerId) && pick(event, SNAP / 2)
        }
      >
        <text class="caption" x="3.5%" y="100%" dy="-3">
          {label}
        </text>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="even" d={`M0 ${y(0.5)}H100`} />
          {runsOf(moves, seat).map((run) => {
            const line = run.map(([place, chance]) => `${x(place)} ${y(chance)}`).join("L");
            return (
              <g key={run.at(-1)?.[0]}>
                <path class="lead" d={`M${line}V${y(0.5)}H${x(run[0]?.[0] ?? 0)}z`} />
                <path class="chances" d={`M${line}`} />
              </g>
            );
          })}
          {mistakes.map(({ at: place, verdict: { grade } }) => (
            <path key={place} class={`tick ${grade}`} d={`M${x(place)} 0v${TICKS[grade]}`} />
          ))}
          <path class="cursor" d={`M${x(at)} 0V100`} />
        </svg>
        {costliestApart(mistakes, BADGES.most, BADGES.apart * last).map(
          ({ at: place, seat: mover, verdict: { grade, after } }) => (
            <svg
              key={place}
              class={`spot ${grade}`}
              x={`${x(place)}%`}
              y={`${y(chanceFor(seat, mover, after) ?? 0.5)}%`}
              aria-hidden="true"
            >
              <circle r="7" />
              <text>{MARKS[grade]}</text>
            </svg>
          ),
        )}
      </svg>
    </div>
  );
}
