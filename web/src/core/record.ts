// The game-independent shapes that the page stores and receives.
import type { Chance, End, Move, Turn, Frame as WireFrame } from "./wire";

export type Seat = Turn["seat"];
export type Action = Chance | Move | End;
export type Options = Record<string, unknown>;

export interface GameRecord {
  version: number;
  game: string;
  options: Options;
  actions: Action[];
}

/** A game's own three shapes: what its board draws, a move as shown, and the legal moves. */
export interface Shapes {
  view: unknown;
  played: { text: string };
  moves: unknown;
}

export interface Frame<S extends Shapes = Shapes> extends WireFrame {
  view: S["view"];
  played: S["played"] | null;
  moves: S["moves"] | null;
}

export const SEATS = [0, 1] as const;

export const other = (seat: Seat): Seat => (seat ? 0 : 1);

export const newRecord = (game: string, options: Options): GameRecord => ({
  version: 1,
  game,
  options,
  actions: [],
});

/** Who must move or roll next, if anybody. */
export const actorOf = ({ status }: Frame): Seat | null => (status.kind === "over" ? null : status.seat);

export const isOver = ({ frames }: { frames: Frame[] }): boolean => frames.at(-1)?.status.kind === "over";

export const isUnderWay = (record: GameRecord): boolean => record.actions.some(({ type }) => type === "move");

export const resignation = (seat: Seat): End => ({
  type: "end",
  winner: other(seat),
  points: 1,
  reason: "resign",
});

export const sameJson = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
