import type { ReadonlySignal } from "@preact/signals";
import type { Frame, GameRecord, Seat } from "../../core/record";

/** A game as far as the referee or the room has confirmed it. `frames` has one more entry than the record has actions. */
export interface Progress {
  /** Changes when another game takes this one's place. */
  id: string;
  record: GameRecord;
  frames: Frame[];
}

/** What a board needs from a game in progress, whether it lives in this browser or in a room. */
export interface Session {
  readonly progress: ReadonlySignal<Progress | null>;
  /** The half-made turn. */
  readonly draft: ReadonlySignal<unknown>;
  /** An action of this player's that is not confirmed yet. */
  readonly pending: ReadonlySignal<{ move?: unknown } | null>;
  /** Aborts when the player leaves the table. */
  readonly closed: AbortSignal;
  /** Whether a person at this device plays that seat. */
  controls(seat: Seat): boolean;
  setDraft(draft: unknown): void;
  roll(): void;
  play(move: unknown): void;
  resign(seat: Seat): void;
}
