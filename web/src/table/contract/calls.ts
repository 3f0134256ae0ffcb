import { actorOf } from "../../core/record";
import type { Call, Frame, Seat } from "../../core/wire";

/** How a game words what its players say in a match. */
export interface Calls {
  text(call: Call): string;
  /** It is made by saying nothing, so a list of moves leaves it out. */
  isSilent(call: Call): boolean;
}

export interface Deed {
  seat: Seat;
  text: string;
  silent: boolean;
}

interface Wording {
  moveText(played: NonNullable<Frame["played"]>): string;
  calls?: Calls;
}

/** The move or the call that led to the frame at `at`, as a list gives it. */
export function deedAt({ moveText, calls }: Wording, frames: Frame[], at: number): Deed | null {
  const [before, { played, call } = {}] = [frames[at - 1], frames[at]];
  if (call && calls) return { seat: call.seat, text: calls.text(call), silent: calls.isSilent(call) };
  return played && before ? { seat: actorOf(before) ?? 0, text: moveText(played), silent: false } : null;
}
