// A game in progress as the screen shows it now, which may be a beat behind the session.
import type { ComponentChildren } from "preact";
import { step } from "../api";
import type { Advised, GameModule } from "../games/module";
import { actorOf, type Frame, other, type Seat, type Shapes } from "../record";
import type { IconName } from "../shell/Icon";
import { path } from "../shell/router";
import type { Names } from "../storage/save";
import { rememberFor, settings } from "../storage/settings";
import { report } from "./notice";
import { usePlayback } from "./playback";
import type { Progress, Session } from "./session";

export interface Command {
  label: string;
  icon: IconName;
  run(): void;
  disabled?: boolean;
}

/** What differs from one mode of play to another. */
export interface Setting {
  title: string;
  names: Names;
  /** The seat of the one person at this device; null where two share it. */
  you: Seat | null;
  /** A control in the top bar. */
  badge?: ComponentChildren;
  /** A word on how a player is, beside their name. */
  seatNote?(seat: Seat): ComponentChildren;
  /** What the status line says while the other side acts. */
  waiting?: string;
  /** Why nobody can move just now, if so. */
  held?: string | undefined;
  /** Something to answer, above the board. */
  banner?: ComponentChildren;
  /** Takes the place of the game's own buttons. */
  instead?: Command | undefined;
  cannotResign?: boolean;
  /** This game's id in the log of finished games. */
  logId?: string;
  /** Starts the next game. */
  again: Command;
  takeBack?: Command | undefined;
  /** Present where hints are allowed. Marks the game as aided, and is false if that failed. */
  noteHint?(): Promise<boolean>;
  menu: Command[];
}

export interface Table<S extends Shapes = Shapes> extends Setting {
  game: GameModule;
  session: Session;
  progress: Progress;
  /** The frames shown so far; `frame` is the last of them. */
  frames: Frame<S>[];
  frame: Frame<S>;
  /** Another player's action, of which `beat` parts are showing. */
  arriving: { frame: Frame<S>; beat: number } | null;
  actor: Seat | null;
  /** The actor is a person at this device. */
  yours: boolean;
  /** That person can act at this moment. */
  active: boolean;
  /** The seat at the bottom of the screen. */
  near: Seat;
  /** The hint to draw on the board. */
  advised?: Advised | undefined;
  hint?: { card: ComponentChildren; toggle(): void };
  flip(): void;
  /** Asks the server why a move that is not among the legal ones is refused, and tells the player. */
  explain(move: unknown): void;
}

export function useTable(game: GameModule, session: Session, progress: Progress, setting: Setting): Table {
  const { frames, arriving } = usePlayback(game, session, progress);
  // All rooms are one kind of table, which also keeps their invites out of the settings.
  const kind = path.value.startsWith("/room/") ? "/room" : path.value;
  const flipped = game.flips && settings.value.flipped[kind] === true;
  const frame = frames.at(-1) as Frame;
  const actor = actorOf(frame);
  const yours = actor !== null && session.controls(actor);
  const own = setting.you ?? 0;
  return {
    ...setting,
    game,
    session,
    progress,
    frames,
    frame,
    arriving,
    actor,
    yours,
    active: yours && !arriving && !session.pending.value && !setting.held,
    near: flipped ? other(own) : own,
    flip: () => rememberFor(kind, "flipped", !flipped),
    explain: (move) => void step(game.name, frame, { type: "move", move }, session.closed).catch(report),
  };
}
