import type { Shapes } from "../../core/record";
import type { Frame, Verdict } from "../../core/wire";

/** What the tutor needs of a game, so that a verdict is usually there by the time that the move is made. */
export interface Tutoring<S extends Shapes = Shapes> {
  /** Whether a blunder can be made on this turn. */
  watches(frame: Frame<S>): boolean;
  /** The moves that are one press away, and so worth judging already. */
  foreseen?(frame: Frame<S>, draft: S["draft"] | null): S["move"][];
  /** Where a move cannot be foreseen: whether a hint, fetched meanwhile, shows that it needs no verdict. */
  clears?(hint: S["advice"], move: S["move"]): boolean;
  /** What is wrong, without giving the best move away. */
  warning(blunder: Verdict<S>): string;
}
