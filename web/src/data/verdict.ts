// Whether a save from a file should fill its slot.
import { sameJson } from "../record";
import { type Save, unsentOf } from "../storage/save";
import { isUnfinished } from "../storage/unfinished";

const playOf = (save: Save) => [...save.record.actions, ...unsentOf(save)];

const beginsWith = (whole: Save, part: Save): boolean =>
  whole.id === part.id && sameJson(playOf(whole).slice(0, playOf(part).length), playOf(part));

/** After a take-back, the shorter of two copies of a game is the later. */
const isTakenBack = (shorter: Save, longer: Save): boolean =>
  shorter.aids.includes("takeBack") &&
  shorter.revision > longer.revision &&
  playOf(shorter).length < playOf(longer).length;

/** A save keeps the time of its ending when that is taken back. */
const isReopened = (save: Save): boolean => !save.finished && save.finishedAt !== undefined;

/** "ask" where one of two games would have to go. `logged` means that the history has an ending of `brought`. */
export function verdict(here: Save | undefined, brought: Save, logged: boolean): "take" | "leave" | "ask" {
  if (logged && !isReopened(brought)) return "leave";
  if (!here) return "take";
  if (beginsWith(here, brought) && !isTakenBack(brought, here)) return "leave";
  if (beginsWith(brought, here) && !isTakenBack(here, brought)) return "take";
  if (!isUnfinished(brought)) return "leave";
  return isUnfinished(here) ? "ask" : "take";
}
