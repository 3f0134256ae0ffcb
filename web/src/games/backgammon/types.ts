import type { BackgammonMoves, BackgammonPlayed, BackgammonView } from "./wire";

export interface Backgammon {
  view: BackgammonView;
  played: BackgammonPlayed;
  moves: BackgammonMoves;
}

/** White's counts, then Black's, each in its owner's numbering. */
export type Checkers = BackgammonView["checkers"];

export interface Step {
  source: number;
  target: number;
  die: number;
  hit: boolean;
}

export const OFF = 0;
export const BAR = 25;

/** The other side's number for a point. */
export const facing = (point: number): number => BAR - point;
