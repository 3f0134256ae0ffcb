import type { Act, Frame, GameRecord, RoomInfo, Seat } from "../../core/wire";

/** What the server has told one seat about the present round. */
export interface RoomState {
  seat: Seat;
  room: RoomInfo;
  record: GameRecord;
  frames: Frame[];
  links: [string, string][];
}

/** Something that a player does in a room, without the id and version under which it is sent. */
export type RoomAct = Act["act"];

export const awaitsReady = ({ clock }: RoomInfo): boolean => !!clock && !clock.ready.every(Boolean);

/** Whether play stops while a player is away. */
export const waitsForBoth = (room: RoomInfo): boolean =>
  !room.joined || (room.clock ? awaitsReady(room) : !room.pace.any_time);
