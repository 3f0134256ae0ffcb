import type { Shapes } from "../../core/record";
import type { Finished } from "../../core/storage/history";
import type { GameRecord } from "../../core/wire";

/** What the statistics need to know about a game. */
export interface Scoring<S extends Shapes = Shapes> {
  /** A game from a set-up position does not count. */
  isSetUp(record: GameRecord<S>): boolean;
  /** The board, as a player reads it, where records are kept for each; otherwise empty. */
  boardOf(record: GameRecord<S>): string;
  /** What a win is worth. */
  score(win: Finished): number;
}
