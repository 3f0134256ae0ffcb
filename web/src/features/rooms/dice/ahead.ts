// In an any-time room the mover's link goes with the move. The server may then know the next roll, so the move must stand.
import { sameJson } from "../../../core/record";
import type { Seen } from "../../../core/storage/seats";
import type { Action } from "../../../core/wire";
import type { RoomState } from "../roomState";

/** Doubling and answering are moves made of a word. */
export const isCall = (move: unknown): boolean => typeof move === "string";

const isPlay = (action: Action): boolean =>
  action.type === "chance" || (action.type === "move" && !isCall(action.move));

/** The rolls and the moves on the board since the link went out. */
const playedSince = ({ at }: NonNullable<Seen["ahead"]>, { record }: RoomState): Action[] =>
  record.actions.slice(at).filter(isPlay);

/** The very move that was sent comes first, and then the other seat's roll. */
export function honoursAhead({ ahead }: Seen, state: RoomState): boolean {
  if (!ahead) return true;
  const [first, second] = playedSince(ahead, state);
  if (!first) return true;
  if (first.type !== "move" || !sameJson(first.move, ahead.move)) return false;
  const before = second && state.frames[state.record.actions.indexOf(second)]?.status;
  return !second || (second.type === "chance" && before?.kind === "draw" && before.seat !== state.seat);
}

export const isStillAhead = ({ ahead }: Seen, state: RoomState): boolean =>
  !!ahead && playedSince(ahead, state).length < 2;

/** The only move that this page may make now, if it has sent one for this turn. */
export function promisedMove(seen: Seen | null, state: RoomState): { move: unknown } | null {
  if (!seen?.ahead || seen.fault || playedSince(seen.ahead, state).length) return null;
  const status = state.frames.at(-1)?.status;
  const mustAnswer = state.record.actions.at(-1)?.type === "offer";
  return status?.kind === "turn" && status.seat === state.seat && !mustAnswer ? seen.ahead : null;
}
