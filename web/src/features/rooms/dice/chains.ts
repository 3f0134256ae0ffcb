// This seat's own hash chains, which any device can rebuild from the secret and what the room says.

import { actionsText } from "../../../core/storage/history";
import type { FreshChain } from "../../../core/storage/seats";
import type { DiceRestart, GameRecord, Seat } from "../../../core/wire";
import type { RoomState } from "../roomState";
import { commitmentOf, digest, stretchesOf } from "./scheme";

export const historyOf = ({ actions }: GameRecord, length: number): string =>
  digest(actionsText(actions.slice(0, length)));

/** Names the point of one game that `at` actions lead to. */
export const positionOf = ({ room, record }: RoomState, at = record.actions.length): string =>
  digest(`position:${room.dice.nonce}:${historyOf(record, at)}`);

/** A salted chain fits one position only, so that a server cannot move a player's consent to another. */
export const saltSuffixOf = (state: RoomState, salt: string, at: number): string =>
  salt && `:${salt}:${positionOf(state, at)}`;

export function freshChainAt(state: RoomState, secret: string, salt: string, stretch: number): FreshChain {
  const saltSuffix = saltSuffixOf(state, salt, state.record.actions.length);
  const commitment = commitmentOf(secret, state.room.round, 0, saltSuffix);
  return { salt, commitment, position: positionOf(state), stretch };
}

/** What the game asks of chance after `at` actions; empty if nothing. */
export function drawAt({ frames }: RoomState, at: number): string {
  const status = frames[at]?.status;
  return status?.kind === "draw" ? [status.seat, status.count, status.sides, status.distinct].join() : "";
}

export const newestStretch = ({ room }: RoomState): DiceRestart =>
  stretchesOf(room.dice).at(-1) as DiceRestart;

/** The server's word for a salt counts only beside a commitment, which can be checked. */
export const saltIn = ({ salts, commitments }: DiceRestart, seat: Seat): string =>
  commitments[seat].length ? salts[seat] : "";
