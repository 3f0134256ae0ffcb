// What a turn loop is given.

import type { Referee } from "../../core/referee";
import type { Aid, Save } from "../../core/storage/save";
import type { Replace } from "../../core/storage/slot";
import type { Frame, Level, Seat } from "../../core/wire";
import type { Progress } from "./session";

export interface SavePlace {
  /** Reads and writes in one step, as another tab may share the place. Gives what it then holds. */
  update(replace: Replace): Promise<Save>;
  /** Puts away a save that the rules refuse, and gives the one that takes its place. */
  setAside?(refused: Save): Promise<Save>;
  /** Hears of each save whose frames are known, before it is shown. */
  confirmed?(save: Save, frames: Frame[]): void;
}

export interface Opponent {
  seat: Seat;
  /** True where the game is to go no further for now, as once a lesson's move has been judged. */
  waits?(frames: Frame[]): boolean;
  /** Its move in the last of `frames`, or what it resigns instead, and the aid that this is to the player, if any. */
  move(
    frames: Frame[],
    level: Level,
    stop: AbortSignal,
  ): Promise<{ move: unknown; resigns?: number | null; aid?: Aid }>;
}

export interface LoopSetup {
  referee: Referee;
  place: SavePlace;
  /** Null where people at this device play both seats. */
  opponent: Opponent | null;
  /** Aborts when the player leaves the table. What is unsent then still goes to the referee. */
  closed: AbortSignal;
  /** Frames from before, which the referee need not be asked for again. */
  known(): Progress | null;
  /** True to hold this position's roll, which the player will enter. */
  holdsRoll?(frame: Frame): boolean;
}
