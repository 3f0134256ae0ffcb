import type { Options } from "../record";
import type {
  Action,
  ChooseAnswer,
  Frame,
  GameRecord,
  Level,
  PuzzleAnswer,
  ReviewAnswer,
  Seat,
  Shapes,
} from "../wire";

/** `here` if this device answered, whose engines are weaker than a server's. */
type Sourced<Answer> = Answer & { here: boolean };

/** "server" waits for it, unless it has no engine. "serverFirst" is as for a hint. */
export type Judge = "device" | "server" | "serverFirst";

/**
 * All that the page asks about a game: the functions of Python's `tablier.referee`, wherever they run.
 * A call waits until it is answered or `stop` aborts. What the rules refuse is thrown as a `Refusal`.
 */
export interface Referee {
  /** A frame for the start, and one for each action. Only the last has the legal moves. */
  replay(record: GameRecord, stop: AbortSignal): Promise<Frame[]>;
  step(game: string, from: Frame, action: Action, stop: AbortSignal): Promise<Frame>;
  /** A move from whoever is nearest, where nothing hangs on its being the very best. A `brief` search is over at once. */
  choose<S extends Shapes>(
    game: string,
    from: Frame<S>,
    level: Level,
    stop: AbortSignal,
    brief?: true,
  ): Promise<ChooseAnswer<S>>;
  /** The opponent's move. For Hard's, as for a hint, the server is asked first. */
  oppose(game: string, from: Frame, level: Level, stop: AbortSignal): Promise<Sourced<ChooseAnswer<Shapes>>>;
  hint(game: string, from: Frame, stop: AbortSignal): Promise<unknown>;
  review(
    game: string,
    from: Pick<Frame, "state">,
    move: unknown,
    by: Judge,
    stop: AbortSignal,
  ): Promise<Sourced<ReviewAnswer>>;
  /** The seat from which Hard is sure to win, where the game is solved. */
  outlook(game: string, options: Options, stop: AbortSignal): Promise<Seat | null>;
  /** `day` is written YYYY-MM-DD. */
  puzzle(game: string, day: string, stop: AbortSignal): Promise<PuzzleAnswer>;
}
