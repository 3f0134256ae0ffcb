import type { Options } from "../record";
import type {
  Action,
  ChooseAnswer,
  Frame,
  GameRecord,
  Level,
  PuzzleAnswer,
  Seat,
  Shapes,
  Verdict,
} from "../wire";

/**
 * All that the page asks about a game: the functions of Python's `tablier.referee`, wherever they run.
 * A call waits until it is answered or `stop` aborts. What the rules refuse is thrown as a `Refusal`.
 */
export interface Referee {
  /** A frame for the start, and one for each action. Only the last has the legal moves. */
  replay(record: GameRecord, stop: AbortSignal): Promise<Frame[]>;
  step(game: string, from: Frame, action: Action, stop: AbortSignal): Promise<Frame>;
  choose<S extends Shapes>(
    game: string,
    from: Frame<S>,
    level: Level,
    stop: AbortSignal,
  ): Promise<ChooseAnswer<S>>;
  hint(game: string, from: Frame, stop: AbortSignal): Promise<unknown>;
  review(game: string, from: Pick<Frame, "state">, move: unknown, stop: AbortSignal): Promise<Verdict>;
  /** The seat from which Hard is sure to win, where the game is solved. */
  outlook(game: string, options: Options, stop: AbortSignal): Promise<Seat | null>;
  /** `day` is written YYYY-MM-DD. */
  puzzle(game: string, day: string, stop: AbortSignal): Promise<PuzzleAnswer>;
}
