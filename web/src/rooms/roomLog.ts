// A room's finished games, on their way into the log.
import type { Frame, GameRecord } from "../record";
import { logIfFinished } from "../storage/history";
import type { MissedEnding, StoredSeat } from "../storage/seats";
import type { PreviousRound } from "../wire";
import type { RoomState } from "./chains";
import { digest } from "./dice";

interface Round {
  round: number;
  nonce: string;
  record: GameRecord;
  frames: Frame[];
}

const idOf = (...parts: (string | number)[]): string => digest(["finished", ...parts].join(":")).slice(0, 32);

/**
 * Names a round in the log, which can be exported, without giving the seat or the invite away.
 * The nonce tells apart two rounds to which a restore has given one number.
 */
export const logIdOf = (secret: string, round: number, nonce: string): string => idOf(secret, round, nonce);

function log(kept: StoredSeat, { seat, room }: RoomState, { round, nonce, record, frames }: Round): void {
  const timed = kept.seen?.nonce === nonce && kept.untimedRound !== round;
  logIfFinished(
    {
      id: logIdOf(kept.secret, round, nonce),
      mode: "room",
      record,
      you: seat,
      names: [room.names[0], room.names[1]],
      finishedAt: Date.now(),
      playedMs: timed ? kept.playedMs : 0,
      levelsUsed: [],
      aids: [],
    },
    frames,
    idOf(kept.secret, round),
  );
}

export function logRound(kept: StoredSeat, state: RoomState): void {
  const { room, record, frames } = state;
  log(kept, state, { round: room.round, nonce: room.dice.nonce, record, frames });
}

/** Logs the round before. Gives its ending if this browser, as it was before `state`, has not shown it. */
export function logPrevious(
  kept: StoredSeat,
  state: RoomState,
  previous: PreviousRound,
): MissedEnding | null {
  const { nonce, frames, record } = previous as Omit<Round, "round">;
  const round = state.room.round - 1;
  log(kept, state, { round, nonce, record, frames });
  const { seen } = kept;
  const outcome = frames.at(-1)?.status;
  const shown = seen?.nonce === nonce ? seen.length >= record.actions.length : seen && seen.round > round;
  return shown || outcome?.kind !== "over"
    ? null
    : { round, id: logIdOf(kept.secret, round, nonce), outcome };
}
