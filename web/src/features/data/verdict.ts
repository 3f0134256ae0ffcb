// Whether a save from a file should fill its slot.
import { sameJson } from "../../core/record";
import { actionsOf, type Save } from "../../core/storage/save";
import { following, placeOf } from "../../core/storage/series";
import { findGame } from "../../games/registry";
import { isUnfinished } from "../../table/contract/unfinished";

const beginsWith = (whole: Save, part: Save): boolean =>
  whole.id === part.id && sameJson(actionsOf(whole).slice(0, actionsOf(part).length), actionsOf(part));

/** After a take-back, the shorter of two copies of a game is the later. */
const isTakenBack = (shorter: Save, longer: Save): boolean =>
  shorter.aids.includes("takeBack") &&
  shorter.revision > longer.revision &&
  actionsOf(shorter).length < actionsOf(longer).length;

/** A save keeps the time of its ending when that is taken back. */
const isReopened = (save: Save): boolean => !save.finished && save.finishedAt !== undefined;

/** The entry of the log that leaves nothing to play in a save. Between the games of a match, it is the next one's. */
export const settlingId = (save: Save): string => (save.goesOn ? following(save).id : save.id);

/** "ask" where one of two games would have to go. `logged` means that the history has `settlingId(brought)`. */
export function verdict(here: Save | undefined, brought: Save, logged: boolean): "take" | "leave" | "ask" {
  if (logged && !isReopened(brought)) return "leave";
  if (!here) return "take";
  const [own, other] = [placeOf(here), placeOf(brought)];
  if (own.id === other.id && own.number !== other.number) return own.number > other.number ? "leave" : "take";
  if (beginsWith(here, brought) && !isTakenBack(brought, here)) return "leave";
  if (beginsWith(brought, here) && !isTakenBack(here, brought)) return "take";
  const game = findGame(brought.record.game);
  if (!game || !isUnfinished(game, brought)) return "leave";
  return isUnfinished(game, here) ? "ask" : "take";
}
