import type { ReadonlySignal } from "@preact/signals";
import type { Shapes } from "../../core/record";
import type { Frame, GameRecord, Seat } from "../../core/wire";

/** A game as far as the referee or the room has confirmed it. `frames` has one more entry than the record has actions. */
export interface Progress<S extends Shapes = Shapes> {
  /** Changes when another game takes this one's place. */
  id: string;
  record: GameRecord<S>;
  frames: Frame<S>[];
}

/** What a board needs from a game in progress, whether it lives in this browser or in a room. */
export interface Session<S extends Shapes = Shapes> {
  readonly progress: ReadonlySignal<Progress<S> | null>;
  /** The half-made turn. */
  readonly draft: ReadonlySignal<S["draft"] | null>;
  /** An action of this player's that is not confirmed yet. */
  readonly pending: ReadonlySignal<{ move?: S["move"] } | null>;
  /** Aborts when the player leaves the table. */
  readonly closed: AbortSignal;
  /** Whether a person at this device plays that seat. */
  controls(seat: Seat): boolean;
  setDraft(draft: S["draft"] | null): void;
  roll(): void;
  /** A `sure` move is not put to the tutor. */
  play(move: S["move"], sure?: boolean): void;
  /** With `points`, it is an offer in a match. */
  resign(seat: Seat, points?: number): void;
}
