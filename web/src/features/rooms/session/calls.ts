// Making, finding and joining rooms.

import { t } from "../../../core/messages";
import type { Options } from "../../../core/record";
import { call, Refusal } from "../../../core/server/api";
import {
  findSeat,
  isSecret,
  keepSeat,
  newSeat,
  newSecret,
  type StoredSeat,
} from "../../../core/storage/seats";
import { changeSettings, settings } from "../../../core/storage/settings";
import type { CreateRoomAnswer, Pace, RoomPreview } from "../../../core/wire";
import { say } from "../../../ui/notice";
import { rewriteAddress } from "../../../ui/router";
import { tokenOf } from "../dice/scheme";

/** The server judges nicknames. One that it refuses must not keep a player from the table. */
async function callAsNamed<Answer>(path: string, request: object, stop: AbortSignal): Promise<Answer> {
  const name = settings.value.nickname;
  try {
    return await call<Answer>(path, { ...request, name }, stop);
  } catch (error) {
    if (!(name && error instanceof Refusal && ["malformed", "too_large"].includes(error.code))) throw error;
    const answer = await call<Answer>(path, { ...request, name: "" }, stop);
    changeSettings({ nickname: "" });
    say(t("room.nickname.refused"));
    return answer;
  }
}

/** Gives the new room's invite. */
export async function createRoom(game: string, options: Options, stop: AbortSignal): Promise<string> {
  const secret = newSecret();
  const request = { token: tokenOf(secret), game, options };
  const { invite } = await callAsNamed<CreateRoomAnswer>("rooms", request, stop);
  await keepSeat(newSeat(invite, secret, game));
  return invite;
}

/** A room is "gone" if it is unknown or has expired. */
export async function previewRoom(
  invite: string,
  stop: AbortSignal,
): Promise<RoomPreview | "gone" | "damaged"> {
  try {
    return await call<RoomPreview>(`rooms/${encodeURIComponent(invite)}`, undefined, stop);
  } catch (error) {
    if (error instanceof Refusal && error.code === "unknown_room") return "gone";
    if (error instanceof Refusal && error.code === "damaged_room") return "damaged";
    throw error;
  }
}

/** `pace` is the one that the player was shown. */
export async function joinRoom(invite: string, pace: Pace, stop: AbortSignal): Promise<void> {
  // The secret is stored first, so that an answer lost on the way loses no seat.
  const seat = (await findSeat(invite)) ?? newSeat(invite, newSecret());
  const { secret } = await keepSeat({ ...seat, anyTime: pace.any_time });
  await callAsNamed(`rooms/${invite}/join`, { token: tokenOf(secret), pace }, stop);
}

/** The link itself comes by the room's socket. */
export const allowWatching = ({ invite, secret }: StoredSeat, open: boolean, stop: AbortSignal) =>
  call(`rooms/${invite}/watch`, { token: tokenOf(secret), open }, stop);

const SEAT_FRAGMENT = "#seat=";
const ANY_TIME = "any-time";

/** It also carries the player's choice of an any-time room, for which the server's word does not count. */
export const privateFragment = ({ secret, anyTime }: StoredSeat): string =>
  SEAT_FRAGMENT + secret + (anyTime ? `&${ANY_TIME}` : "");

const secretInAddress = (): string | null => new URLSearchParams(location.hash.slice(1)).get("seat");

/** Whether the address is a private link that was cut off or garbled on its way. */
export function isLinkBroken(): boolean {
  const { hash } = location;
  const meant = hash.startsWith(SEAT_FRAGMENT) || (hash !== "" && SEAT_FRAGMENT.startsWith(hash));
  return meant && !isSecret(secretInAddress());
}

/** The seat that a private link brings, or else the one that this browser holds. */
export async function seatFor(invite: string): Promise<StoredSeat | undefined> {
  const held = await findSeat(invite);
  const secret = secretInAddress();
  if (!isSecret(secret)) return held;
  const choice = new URLSearchParams(location.hash.slice(1)).has(ANY_TIME) && { anyTime: true };
  // A browser keeps one seat in a room, so a link to the other one works only while it is in the address.
  if (held && held.secret !== secret) return { ...newSeat(invite, secret), ...choice };
  const seat = held ? { ...held, ...choice } : await keepSeat({ ...newSeat(invite, secret), ...choice });
  rewriteAddress(location.pathname);
  return seat;
}
