// What a player has done that the server has yet to store, and for how long each deed stays meant.
import { other } from "../record";
import type { Seen, Unsent } from "../storage/seats";
import type { RoomState } from "./chains";

export type Deed = Unsent["act"];

/** The moment for which a deed is meant. One that was not stored is sent again only while that moment lasts. */
export function contextOf(type: Deed["type"], { seat, room, record }: RoomState): string {
  const position = [room.round, record.actions.length];
  switch (type) {
    case "rename":
      return JSON.stringify([room.names[seat]]);
    case "decline":
    case "withdraw":
      return JSON.stringify([room.round, room.offer]);
    case "accept":
      return JSON.stringify([...position, room.offer]);
    case "restart":
      return JSON.stringify([...position, room.dice.restarts.length]);
    default:
      return JSON.stringify(position);
  }
}

/** The first release meant a resignation or an offer for a whole round. It was made at the point last seen. */
export const upgraded = (unsent: Unsent, seen: Seen | null): Unsent =>
  seen && unsent.context === `[${seen.round}]`
    ? { ...unsent, context: JSON.stringify([seen.round, seen.length]) }
    : unsent;

export const isStillMeant = ({ act, context }: Unsent, state: RoomState): boolean =>
  context === contextOf(act.type, state);

/** A deed that queued behind the player's own is meant for after it, unless it is tied to the board. */
export const carriedOver = (unsent: Unsent, before: RoomState, after: RoomState): Unsent =>
  isStillMeant(unsent, before) && unsent.act.type !== "move" && unsent.act.type !== "restart"
    ? { ...unsent, context: contextOf(unsent.act.type, after) }
    : unsent;

/** Whether a dropped deed leaves something undone that the player may still want. */
export function isMissed({ act, context }: Unsent, { seat, room, frames }: RoomState): boolean {
  if (!context.startsWith(`[${room.round},`)) return false;
  if (act.type === "resign") return frames.at(-1)?.status.kind !== "over";
  if (act.type === "offer") return !room.offer;
  return act.type === "accept" && room.offer?.seat === other(seat);
}
