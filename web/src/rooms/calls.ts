// Making, finding and joining rooms.
import { call, Refusal } from "../api";
import type { Options } from "../record";
import { findSeat, isSecret, keepSeat, newSeat, newSecret, type StoredSeat } from "../storage/seats";
import { settings } from "../storage/settings";
import type { CreateRoomAnswer, RoomPreview } from "../wire";
import { tokenOf } from "./dice";

/** Gives the new room's invite. */
export async function createRoom(game: string, options: Options, stop: AbortSignal): Promise<string> {
  const secret = newSecret();
  const request = { token: tokenOf(secret), game, options, name: settings.value.nickname };
  const { invite } = await call<CreateRoomAnswer>("rooms", request, stop);
  await keepSeat(newSeat(invite, secret, game));
  return invite;
}

/** Null if the room is unknown or has expired. */
export async function previewRoom(invite: string, stop: AbortSignal): Promise<RoomPreview | null> {
  try {
    return await call<RoomPreview>(`rooms/${encodeURIComponent(invite)}`, undefined, stop);
  } catch (error) {
    if (error instanceof Refusal && error.code === "unknown_room") return null;
    throw error;
  }
}

export async function joinRoom(invite: string, stop: AbortSignal): Promise<void> {
  // The secret is stored first, so that an answer lost on the way loses no seat.
  const { secret } = await keepSeat((await findSeat(invite)) ?? newSeat(invite, newSecret()));
  await call(`rooms/${invite}/join`, { token: tokenOf(secret), name: settings.value.nickname }, stop);
}

export const privateFragment = (secret: string): string => `#seat=${secret}`;

/** The seat that a private link brings, or else the one that this browser holds. */
export async function seatFor(invite: string): Promise<StoredSeat | undefined> {
  const held = await findSeat(invite);
  const secret = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!isSecret(secret)) return held;
  // A browser keeps one seat in a room, so a link to the other one works only while it is in the address.
  if (held && held.secret !== secret) return newSeat(invite, secret);
  const seat = held ?? (await keepSeat(newSeat(invite, secret)));
  history.replaceState(null, "", location.pathname);
  return seat;
}
