// What a game says, and how it sounds, to a player who is not looking at the board.
import { t } from "../messages";
import type { Frame, Shapes } from "../record";
import type { Sound } from "./sound";
import type { Table } from "./table";

export interface Speech<S extends Shapes> {
  /** The move or the draw that led from `before` to `frame`; empty if there is nothing to tell. */
  event(table: Table<S>, before: Frame<S>, frame: Frame<S>): string;
  /** The whole position, a line at a time. */
  position(table: Table<S>): string[];
  sound(frame: Frame<S>): Sound | null;
  /** The board's own shortcuts, each with what it does. */
  keys(): [key: string, does: string][];
}

export const listed = (items: unknown[]): string => items.join(", ") || t("access.none");
