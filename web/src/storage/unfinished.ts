import { findGame } from "../games/registry";
import { type Save, unsentOf } from "./save";

/** A game that its player would mind losing: it has a throw, a move or a set-up position, and no result. */
export function isUnfinished(save: Save | undefined): boolean {
  if (!save || save.finished) return false;
  const { record } = save;
  return (
    record.actions.length + unsentOf(save).length > 0 || !!findGame(record.game)?.scoring.isSetUp(record)
  );
}
