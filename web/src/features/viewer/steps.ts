import { actorOf } from "../../core/record";
import type { Frame, GameRecord, ReviewRequest, Seat } from "../../core/wire";
import type { Note } from "../../table/contract/match";

/** A place at which the viewer stops. */
export interface Step {
  /** The index of the frame to show. */
  frame: number;
  /** The move that led here; null at the start, and at an end that no move brought about. */
  move: { seat: Seat; played: NonNullable<Frame["played"]> } | null;
}

/** The position before the first move, then the one after each, so that a move's number is its index. */
export function stepsOf(frames: Frame[]): Step[] {
  const moves = frames.flatMap(({ played }, frame) => {
    const before = frames[frame - 1];
    return played && before ? [{ frame, move: { seat: actorOf(before) ?? 0, played } }] : [];
  });
  const last = frames.length - 1;
  const endsEarly = last > 0 && frames[last]?.status.kind === "over" && !frames[last].played;
  const start = (moves[0]?.frame ?? (endsEarly ? last : last + 1)) - 1;
  return [{ frame: start, move: null }, ...moves, ...(endsEarly ? [{ frame: last, move: null }] : [])];
}

export function requestOf({ frame, move }: Step, record: GameRecord, frames: Frame[]): ReviewRequest | null {
  const [before, action] = [frames[frame - 1], record.actions[frame - 1]];
  return move && before && action?.type === "move" ? { state: before.state, move: action.move } : null;
}

/** The index of the move that a note follows, or 0 before the first. */
export const placeOf = ({ at }: Note, steps: Step[]): number =>
  Math.max(
    0,
    steps.findLastIndex(({ frame, move }) => move && frame <= at),
  );
