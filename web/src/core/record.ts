// What the page can tell of any game's record and frames.
import {
  type End,
  type Frame,
  type GameRecord,
  MATCH_RECORD_VERSION,
  RECORD_VERSION,
  RESIGNATION_POINTS,
  type RoomInfo,
  type Seat,
  type Shapes as WireShapes,
} from "./wire";

/** A game's own types: those that cross the wire, and a half-made turn. Shared code has them erased, as here. */
export type Shapes = WireShapes & { draft?: unknown };

export type Options = Shapes["options"];

export type EndedBy = NonNullable<RoomInfo["ended_by"]>;

export const SEATS = [0, 1] as const;

export const other = (seat: Seat): Seat => (seat ? 0 : 1);

export const newRecord = (game: string, options: Options): GameRecord => ({
  version: options.match ? MATCH_RECORD_VERSION : RECORD_VERSION,
  game,
  options,
  actions: [],
});

/** A game always has a frame, that of its start. */
export const lastFrame = <S extends WireShapes>(frames: Frame<S>[]): Frame<S> => frames.at(-1) as Frame<S>;

/** Who must move or roll next, if anybody. */
export const actorOf = ({ status }: Frame): Seat | null => (status.kind === "over" ? null : status.seat);

export const isOver = ({ frames }: { frames: Frame[] }): boolean => frames.at(-1)?.status.kind === "over";

export const isUnderWay = (record: GameRecord): boolean => record.actions.some(({ type }) => type === "move");

/** It has nothing but an ending, as when a match is left between games. */
export const isBare = ({ actions }: GameRecord): boolean => actions.every(({ type }) => type === "end");

export const resignation = (seat: Seat, reason: End["reason"] = "resign"): End => ({
  type: "end",
  winner: other(seat),
  points: RESIGNATION_POINTS,
  reason,
});

export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
