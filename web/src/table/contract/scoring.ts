import type { GameRecord } from "../../core/record";
import type { Finished } from "../../core/storage/history";

/** What the statistics need to know about a game. */
export interface Scoring {
  /** A game from a set-up position does not count. */
  isSetUp(record: GameRecord): boolean;
  /** The board, as a player reads it, where records are kept for each; otherwise empty. */
  boardOf(record: GameRecord): string;
  /** What a win is worth. */
  score(win: Finished): number;
}
