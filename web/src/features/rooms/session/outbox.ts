// What a player has done that the server has yet to store, and for how long each act stays meant.
import { actorOf, isOver, other, sameJson } from "../../../core/record";
import type { Seen, StoredSeat, Unsent } from "../../../core/storage/seats";
import type { RoomAct, RoomState } from "../roomState";

const GIVING_UP: RoomAct["type"][] = ["resign", "concede", "leave"];

/** What a player is told that an act is. Every way of giving up is a resignation. */
export const kindOf = (type: RoomAct["type"]): RoomAct["type"] =>
  GIVING_UP.includes(type) ? "resign" : type;

/** The moment for which an act is meant. One that was not stored is sent again only while that moment lasts. */
export function contextOf(type: RoomAct["type"], { seat, room, record }: RoomState): string {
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

/** An act that queued behind the player's own is meant for after it, unless it is tied to the board. */
export const carriedOver = (unsent: Unsent, before: RoomState, after: RoomState): Unsent =>
  isStillMeant(unsent, before) && unsent.act.type !== "move" && unsent.act.type !== "restart"
    ? { ...unsent, context: contextOf(unsent.act.type, after) }
    : unsent;

/** Whether the action after `at` others is one that this browser asked for. */
function isOwnAction({ outbox, seen }: StoredSeat, state: RoomState, at: number): boolean {
  const { seat, room, record, frames } = state;
  const [action, before] = [record.actions[at], frames[at]];
  if (!action || !before) return false;
  if (action.type === "chance") return seen?.revealed?.at === at && actorOf(before) === seat;
  return outbox.some(({ act, context }) => {
    if (context !== JSON.stringify([room.round, at])) return false;
    if (action.type === "end") return GIVING_UP.includes(act.type) && action.winner === other(seat);
    if (action.type === "offer") return GIVING_UP.includes(act.type) && action.seat === seat;
    return act.type === "move" && action.type === "move" && sameJson(act.move, action.move);
  });
}

/** How a nickname is spaced is up to the server. */
const unspaced = (name: string): string => name.replace(/\s/g, "");

/** The outbox, carried over an act of its own that `state` shows as stored although no answer said so. */
export function caughtUp(kept: StoredSeat, state: RoomState): Unsent[] {
  const { seat, room, record } = state;
  const at = record.actions.length - 1;
  const earlier = { ...state, record: { ...record, actions: record.actions.slice(0, at) } };
  const before = isOwnAction(kept, state, at) ? earlier : state;
  const renamed = kept.outbox.find(
    ({ act }) => act.type === "rename" && unspaced(act.name) === unspaced(room.names[seat]),
  );
  return kept.outbox.map((unsent) =>
    unsent.act.type === "rename" && unsent.context === renamed?.context
      ? { ...unsent, context: contextOf("rename", state) }
      : carriedOver(unsent, before, state),
  );
}

/** Whether a dropped act leaves something undone that the player may still want. */
export function isMissed({ act, context }: Unsent, { seat, room, frames }: RoomState): boolean {
  if (!context.startsWith(`[${room.round},`)) return false;
  if (GIVING_UP.includes(act.type)) return !isOver({ frames });
  if (act.type === "offer") return !room.offer;
  return act.type === "accept" && room.offer?.seat === other(seat);
}
