// In a match, "Roll" may first have to say that there is no double.
import type { Frame } from "../../core/wire";
import type { TableState } from "../../table/contract/game";
import type { Backgammon } from "./types";

export const awaitsRoll = ({ status, moves }: Frame<Backgammon>): boolean =>
  status.kind === "draw" || !!moves?.calls.includes("roll");

export const roll = ({ frame, session }: TableState<Backgammon>): void =>
  frame.status.kind === "draw" ? session.roll() : session.play("roll");

/** The graph of a turn that moves checkers. */
export const checkerMoves = ({ moves }: Frame<Backgammon>) => (moves?.calls.length ? null : moves);
