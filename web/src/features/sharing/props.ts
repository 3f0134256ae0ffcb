import type { Names } from "../../core/storage/save";
import type { GameRecord } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import type { Match, MatchGame } from "../../table/contract/match";

export interface PositionProps {
  game: GameModule;
  /** A frame's `state`. */
  state: string;
  onClose(): void;
}

/** The imported match that a game is from. It has what a record lacks, such as the score and the date. */
export interface Origin {
  match: Match;
  played: MatchGame;
}

/** As it was imported, or by its id in the log. */
export type WholeMatch = { match: Match } | { logged: string };

export type ExportProps = {
  game: GameModule;
  names: Names;
  onClose(): void;
} & ({ record: GameRecord; origin?: Origin | undefined } | { whole: WholeMatch });
