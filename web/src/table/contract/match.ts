// What the page reads of an imported match. A game's own fields pass through, for exports.

import type { Names } from "../../core/storage/save";
import type { GameRecord, Seat } from "../../core/wire";

export interface Match {
  players: Names;
  /** The points that win it, or 0 if it has no set end. */
  length: number;
  date: string | null;
  games: MatchGame[];
}

/** Something in a file that breaks a rule, and was read all the same. */
export interface Warning {
  game: number;
  line?: number | null;
  code: string;
}

export interface Imported extends Match {
  warnings: Warning[];
  /** Each game with its score and calls, as it is reviewed. */
  records: GameRecord[];
}

export interface MatchGame {
  record: GameRecord;
  /** Null if the game is unfinished, as `points` are. */
  winner: Seat | null;
  points: number | null;
  /** From before the game. */
  score: [number, number];
}
