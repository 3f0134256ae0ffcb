// Brings what a table shows up to its save, asking the referee no more than it must.

import { sameJson } from "../../core/record";
import type { Referee } from "../../core/referee";
import type { Save } from "../../core/storage/save";
import type { Action, Frame, GameRecord } from "../../core/wire";
import type { Progress } from "./session";

export const extended = (record: GameRecord, action: Action): GameRecord => ({
  ...record,
  actions: [...record.actions, action],
});

export const cutTo = (record: GameRecord, length: number): GameRecord => ({
  ...record,
  actions: record.actions.slice(0, length),
});

/** The save's frames, if they are among those known: it is the same game, or that game taken back. */
export function knownFrames(known: Progress | null, { id, record }: Save): Frame[] | undefined {
  const { length } = record.actions;
  if (known?.id !== id || !sameJson(cutTo(known.record, length), record)) return undefined;
  return length === known.record.actions.length ? known.frames : known.frames.slice(0, length + 1);
}

/** The frame to play on from, once the table has caught up with the save. */
export function currentFrame(known: Progress | null, save: Save): Frame | undefined {
  const last = knownFrames(known, save)?.at(-1);
  // A replay gives the legal moves of its last frame only.
  return last?.status.kind === "turn" && !last.moves ? undefined : last;
}

export async function fetchFrames(
  referee: Referee,
  known: Progress | null,
  { id, record }: Save,
  stop: AbortSignal,
) {
  const [last, newest] = [known?.frames.at(-1), record.actions.at(-1)];
  if (known?.id === id && last && newest && sameJson(extended(known.record, newest), record))
    return [...known.frames, await referee.step(record.game, last, newest, stop)];
  return referee.replay(record, stop);
}
