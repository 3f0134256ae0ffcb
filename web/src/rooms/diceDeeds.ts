// This browser's part in the dice. It is worked out afresh from each state, so none is ever sent twice.
import { other } from "../record";
import type { StoredSeat } from "../storage/seats";
import { newestStretch, type RoomState, saltIn, seasoningOf } from "./chains";
import { chainOf, commitmentOf, linkFor } from "./dice";
import type { Deed } from "./outbox";

interface Circumstances {
  together: boolean;
  rollAsked: boolean;
  newSalt(): string;
}

export function consentTo(state: RoomState, secret: string, salt: string): Deed {
  const at = state.record.actions.length;
  return {
    type: "restart",
    at,
    salt,
    commitment: commitmentOf(secret, state.room.round, 0, seasoningOf(state, salt, at)),
  };
}

/** What is due for the draw that the game waits for, if anything. */
export function diceDeed(
  state: RoomState,
  { secret, seen, freshSalt }: StoredSeat,
  now: Circumstances,
): Deed | null {
  const { seat, room, frames, links } = state;
  const status = frames.at(-1)?.status;
  if (status?.kind !== "draw" || seen?.fault || room.dice.revealed[seat]) return null;
  const stretch = newestStretch(state);
  const { at, commitments } = stretch;
  if (!commitments[seat].length && room.round <= (seen?.spentRounds ?? 0)) {
    const salt = freshSalt?.salt ?? now.newSalt();
    const commitment = commitmentOf(secret, room.round, 0, seasoningOf(state, salt, at));
    return { type: "commit_salted", salt, commitment };
  }
  const served = links.length - stretch.draw;
  const [chain, seasoning] = [chainOf(served), seasoningOf(state, saltIn(stretch, seat), at)];
  if (!commitments[seat][chain])
    return { type: "commit", commitment: commitmentOf(secret, room.round, chain, seasoning) };
  const asked = status.seat !== seat || now.rollAsked;
  const ready = commitments[other(seat)][chain] && now.together;
  return asked && ready ? { type: "reveal", link: linkFor(secret, room.round, served, seasoning) } : null;
}
