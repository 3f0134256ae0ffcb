import type { Mistake } from "../../core/storage/mistakes";
import type { GameRecord, Seat, Verdict } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";

export interface OpenedMistake {
  /** The game up to the mistake. */
  record: GameRecord;
  seat: Seat;
  /** The mistake as the move list gives it. */
  played: string;
  verdict: Verdict;
  onDevice: boolean;
  /** Which game it is from, in a line. */
  source: string;
  href: string;
}

/** Null if its game or review has gone meanwhile. */
export const openMistake = async (
  _game: GameModule,
  _mistake: Mistake,
  _stop: AbortSignal,
): Promise<OpenedMistake | null> => null;
