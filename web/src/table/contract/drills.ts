// What drills need of a game: how a try is marked, and any cards for a player who has made no mistake yet.
import type { Shapes } from "../../core/record";
import type { Frame, GameRecord, Seat, Verdict } from "../../core/wire";

export interface Mark<S extends Shapes = Shapes> {
  /** Null where there is no proof either way. */
  right: boolean | null;
  /** The equity that the try loses, if that is known. */
  loss: number | null;
  /** The card's advice with the try as the move played, where it had no other. */
  advice?: S["advice"];
}

export interface StarterCard<S extends Shapes = Shapes> {
  /** It names the position, so that its schedule outlasts a new deck. */
  id: string;
  /** The game up to the position. */
  record: GameRecord;
  seat: Seat;
  /** It settles every try. */
  advice: S["advice"];
  /** What position this is, in a line. */
  source(): string;
}

export interface Drills<S extends Shapes = Shapes> {
  /** The mark for the move from `before` to `after`; null if the advice does not settle it. */
  markByAdvice(advice: S["advice"], before: Frame<S>, after: Frame<S>): Mark<S> | null;
  /** The mark for a try that the referee has judged. */
  markByVerdict(verdict: Verdict<S>): Mark<S>;
  /** Which tries are right, in a sentence. */
  rule(): string;
  /** In the order of learning. */
  starter?(): Promise<StarterCard<S>[]>;
}
