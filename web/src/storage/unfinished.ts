import { findGame } from "../games/registry";
import { isUnderWay } from "../record";
import { type Save, unsentOf } from "./save";

/** A game that its player would mind losing: it has a player's throw, a move or a set-up position, and no result. */
export function isUnfinished(save: Save | undefined): boolean {
  if (!save || save.finished) return false;
  const { record } = save;
  const game = findGame(record.game);
  // Where a game has options, its first draw lays out the board, and no player has had a hand in that.
  const begun = game?.OptionsForm ? isUnderWay(record) : record.actions.length > 0;
  return begun || unsentOf(save).length > 0 || !!game?.scoring.isSetUp(record);
}
