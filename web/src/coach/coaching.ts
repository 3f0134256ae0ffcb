import type { ComponentChildren } from "preact";
import type { Advised } from "../games/module";
import type { Table } from "../play/table";

export interface PanelProps extends Advised {
  onPick(pick: number): void;
}

/** How a game words its advice and acts on it. It is loaded on demand, and needs the "coach" texts. */
export interface Coaching {
  Panel(props: PanelProps): ComponentChildren;
  /** How to read the panel's figures, in paragraphs. */
  explanation(): string[];
  /** The advice for a player who cannot see the board. */
  spoken(advised: Advised): string;
  /** Puts back a half-made turn that the picked move does not continue; true if there was one. */
  makeWay?(table: Table, advised: Advised): boolean;
  /** What makes the picked move, if there is one to make. */
  maker(table: Table, advised: Advised): (() => void) | null;
}
