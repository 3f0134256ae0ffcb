import type { ComponentChildren } from "preact";
import type { Options, Shapes } from "../../core/record";
import type { Names } from "../../core/storage/save";

export interface OptionsProps<S extends Shapes = Shapes> {
  options: S["options"];
  onChange(options: S["options"]): void;
  /** What to call each seat, where the players may choose who starts. */
  names: Names | null;
  /** Offers only what ends with a winner by itself. */
  mustEnd?: boolean;
}

/** What the players choose before a game. */
export interface GameOptions<S extends Shapes = Shapes> {
  /** The new-game dialog's fields. */
  Form(props: OptionsProps<S>): ComponentChildren;
  /** Complete options, from whatever was remembered. */
  complete(remembered: unknown): S["options"];
  /** The options in a few words, for a player who is asked to agree to them. */
  text(options: S["options"]): string;
  /** Most players never change them, so a room is made without asking. */
  areExtras?: boolean;
}

export const optionsOf = (game: { options?: GameOptions }, remembered?: unknown): Options =>
  game.options?.complete(remembered) ?? {};
