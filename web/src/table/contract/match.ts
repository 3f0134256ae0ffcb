// What the page reads of an imported match. A game's own fields pass through, for its notes and for exports.

import type { Names } from "../../core/storage/save";
import type { GameRecord, Seat } from "../../core/wire";

export interface Match {
  players: Names;
  /** The points that win it, or 0 if it has no set end. */
  length: number;
  date: string | null;
  games: MatchGame[];
}

export interface MatchGame {
  record: GameRecord;
  /** Null if the game is unfinished, as `points` are. */
  winner: Seat | null;
  points: number | null;
  /** From before the game. */
  score: [number, number];
}

/** A remark for the move list, which belongs after the first `at` actions of the record. */
export interface Note {
  at: number;
  seat: Seat;
  text: string;
}
