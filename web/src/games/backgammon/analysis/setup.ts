// A position as it is set up, which need not be possible: the rules judge that.
import { range } from "../../../core/range";
import { other } from "../../../core/record";
import type { Frame, Seat } from "../../../core/wire";
import { type Backgammon, type Checkers, facing } from "../types";
import { BAR, CHECKERS, type Cube, OFF, type Terms } from "../wire";

export interface Setup {
  checkers: Checkers;
  /** Who is on roll. */
  seat: Seat;
  dice: [number, number] | null;
  /** Null in a single game. */
  terms: Terms | null;
  cube: Cube;
}

export const CENTRED: Cube = { value: 1, owner: null, doubles: 0 };

export const emptySide = (): number[] => range(BAR + 1).map((place) => (place === OFF ? CHECKERS : 0));

/** One checker of a side, in that side's numbering. */
export interface Spot {
  seat: Seat;
  place: number;
}

export function setupIn({ view: { checkers, dice_to_play, stakes }, status }: Frame<Backgammon>): Setup {
  const [high, low] = dice_to_play;
  const { value, owner, doubles } = stakes?.cube ?? CENTRED;
  return {
    checkers,
    seat: stakes?.roller ?? (status.kind === "over" ? 0 : (status.seat ?? 0)),
    dice: high && low ? [high, low] : null,
    terms: stakes?.terms ?? null,
    // Of a beaver, only the value that is at stake is kept.
    cube: { value: value << Math.max(doubles - 1, 0), owner, doubles: Math.min(doubles, 1) },
  };
}

/**
 * With as many as can be had of `count` checkers on a spot. They come from the tray and go back to it,
 * as do any of the other side's on that point.
 */
export function withCount(checkers: Checkers, { seat, place }: Spot, count: number): Checkers {
  const after: Checkers = [[...checkers[0]], [...checkers[1]]];
  const fill = (side: number[], at: number, wanted: number) => {
    const available = (side[at] ?? 0) + (side[OFF] ?? 0);
    side[at] = Math.max(0, Math.min(wanted, available));
    side[OFF] = available - side[at];
  };
  fill(after[seat], place, count);
  if (place !== BAR && after[seat][place]) fill(after[other(seat)], facing(place), 0);
  return after;
}

export const withOneMore = (checkers: Checkers, spot: Spot, more: 1 | -1): Checkers =>
  spot.place === OFF ? checkers : withCount(checkers, spot, (checkers[spot.seat][spot.place] ?? 0) + more);
