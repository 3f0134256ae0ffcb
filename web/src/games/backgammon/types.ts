import { BAR, type BackgammonMoves, type BackgammonShapes, type BackgammonView } from "./wire";

/** The steps of a half-made turn. */
export type Draft = [source: number, target: number, die: number][];

export type Backgammon = BackgammonShapes & { draft: Draft };

export type CallName = BackgammonMoves["calls"][number];

/** A move of checkers. */
export type Hops = [source: number, target: number][];

/** White's counts, then Black's, each in its owner's numbering. */
export type Checkers = BackgammonView["checkers"];

export interface Step {
  source: number;
  target: number;
  die: number;
  hit: boolean;
}

/** The other side's number for a point. */
export const facing = (point: number): number => BAR - point;
