import { actorOf, SEATS } from "../../core/record";
import type { Throws } from "../../core/storage/history";
import type { Frame, GameRecord } from "../../core/wire";
import type { GameModule } from "./game";

/** Whose each roll of a record was, as its frames tell. Undefined for a game without dice. */
export function throwsIn({ dice }: GameModule, { actions }: GameRecord, frames: Frame[]): Throws | undefined {
  if (!dice) return undefined;
  const throws: Throws = [[], []];
  for (const [at, frame] of frames.entries()) {
    const [action, roller] = [actions[at], actorOf(frame)];
    if (action?.type !== "chance" || roller === null) continue;
    if (!dice.throwsOneEach(frame)) throws[roller].push(action.values);
    else for (const seat of SEATS) throws[seat].push(action.values.slice(seat, seat + 1));
  }
  return throws;
}
