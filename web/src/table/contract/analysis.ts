// The contract between the analysis board and a game. A position is known by its id, which the address holds.
import type { ComponentChildren } from "preact";
import type { Shapes } from "../../core/record";
import type { Frame, Seat } from "../../core/wire";
import type { Command } from "./command";

/** `Game` is the game's module, whose own contract names this one. */
export interface DeskProps<S extends Shapes = Shapes, Game = object> {
  game: Game;
  id: string;
  /** Undefined until the rules have accepted the position. */
  frame: Frame<S> | undefined;
  near: Seat;
  advised: { advice: S["advice"]; pick: number } | undefined;
  settingUp: boolean;
  onSettingUp(settingUp: boolean): void;
  /** Shows a position, possible or not. A run of `slight` changes is one step to go back over. */
  onChange(id: string, slight?: boolean): void;
  /** Goes on to the frame that comes, unless the position has changed by then. */
  onStep(next: (stop: AbortSignal) => Promise<Frame<S>>): void;
  back: Command;
  rollOut: Command;
  /** The status line and the advice. */
  children: ComponentChildren;
}

/** `Found` is what the referee's `analyse` gives, and `Report` its `rollout`. */
export interface Analysis<S extends Shapes = Shapes, Found = unknown, Report = unknown> {
  start: string;
  /** The id in a text, if the page can read it by itself. The server reads more kinds. */
  idIn(text: string): string | null;
  idOf(frame: Frame<S>): string;
  /** Throws the rules' refusal of an impossible position. */
  frameOf(id: string, stop: AbortSignal): Promise<Frame<S>>;
  /** The id as other programs read it, by its name. */
  portable(id: string): Record<string, string>;
  /** The board and its buttons. */
  Desk(props: DeskProps<S>): ComponentChildren;
  adviceIn(found: Found): S["advice"] | null;
  /** What stands in for advice where there is nothing to decide. */
  undecided(): string;
  /** For an address that breaks a rule with no sentence of its own, which no setting up can. */
  impossible(): string;
  /** How to use the board, in paragraphs. */
  help(): string[];
  /** The chances in two short lines, and the advice in a third. */
  summary(id: string, found: Found): string[];
  Rolled(props: { report: Report }): ComponentChildren;
  /** A rollout's conclusion, in a sentence. */
  conclusion(report: Report): string;
}
