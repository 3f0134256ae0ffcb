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
