import type { ComponentType } from "preact";
import type { Coaching } from "../coach/coaching";
import type { Speech } from "../play/speech";
import type { Table } from "../play/table";
import type { Frame, Options, Seat, Shapes } from "../record";
import type { GamePageName } from "../shell/gamePages";
import type { Scoring } from "../stats/scoring";
import type { Names } from "../storage/save";
import type { Toggle } from "../storage/settings";
import type { Draw, Outcome } from "../wire";
import type { GameName } from "./registry";

export interface OptionsProps {
  options: Options;
  onChange(options: Options): void;
  /** What to call each seat, where the players may choose who starts. */
  names: Names | null;
}

/** The server's advice on a position, in the game's own shape, and which of its moves to show. */
export interface Advised {
  advice: unknown;
  pick: number;
}

/** All that the rest of the page knows about a game. Its texts are the messages under its name. */
export interface GameModule<S extends Shapes = Shapes> {
  name: GameName;
  /** The board and its buttons, inside a `Layout`. */
  Play(props: { table: Table<S> }): preact.ComponentChildren;
  /** A still board, for the pages that lead to the game. */
  Art: ComponentType;
  /** The sign by which a player finds their own pieces. */
  SeatMark: ComponentType<{ seat: Seat }>;
  /** The new-game dialog's fields, where there is anything to choose. */
  OptionsForm?: ComponentType<OptionsProps>;
  /** Complete options, from whatever was remembered. */
  options(remembered: unknown): Options;
  /** The options in a few words, for a player who is asked to agree to them. */
  optionsText(options: Options): string;
  /** The last of `frames`, untouchable. It marks the move that led there, or advice on the move to come. */
  Still(props: { frames: Frame<S>[]; near: Seat; advised?: Advised | undefined }): preact.ComponentChildren;
  coaching(): Promise<Coaching>;
  scoring: Scoring;
  speech: Speech<S>;
  pages: GamePageName[];
  toggles: Toggle[];
  /** The match-file formats that a game can be exported in. */
  exports: string[];
  takesBack: boolean;
  flips: boolean;
  /** The pause, in ms, before each visible part of another player's action. The last part completes it. */
  waits(next: Frame<S>): number[];
  /** For checking a room's server: the draw was one that the game makes, and the board shows what was drawn. */
  showsDraw(before: Frame<S>, draw: Draw, values: number[], after: Frame<S>): boolean;
  /** A move as the move list gives it. */
  moveText(played: S["played"]): string;
  /** Where each seat numbers the board its own way: a move in the other seat's numbers. */
  moveTextOpposite?(played: S["played"]): string;
  /** How a game ended, after who won it. */
  resultText(outcome: Outcome): string;
}
