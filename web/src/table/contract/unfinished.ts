import { isUnderWay } from "../../core/record";
import { type Save, unsentOf } from "../../core/storage/save";
import type { GameModule } from "./game";

/** A game that its player would mind losing: it has a throw, a move, a set-up position or a score, and no result. */
export function isUnfinished(game: GameModule, save: Save | undefined): boolean {
  if (!save || save.finished) return !!save?.goesOn;
  const { record } = save;
  const begun = game.drawsItsBoard ? isUnderWay(record) : record.actions.length > 0;
  return begun || !!save.match || unsentOf(save).length > 0 || game.scoring.isSetUp(record);
}
