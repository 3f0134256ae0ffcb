// A room's finished games, on their way into the log.
import { isOver } from "../../../core/record";
import { logIfFinished } from "../../../core/storage/history";
import type { StoredSeat } from "../../../core/storage/seats";
import type { PreviousRound } from "../../../core/wire";
import { findGame } from "../../../games/registry";
import { throwsIn } from "../../../table/contract/throws";
import { historyOf } from "../dice/chains";
import { digest } from "../dice/scheme";
import type { RoomState } from "../roomState";

type Round = PreviousRound & { round: number };

const idOf = (...parts: (string | number)[]): string => digest(["finished", ...parts].join(":")).slice(0, 32);

/**
 * Names a round in the log, which can be exported, without giving the seat or the invite away.
 * The nonce tells apart two rounds to which a restore has given one number.
 */
export const logIdOf = (secret: string, round: number, nonce: string): string => idOf(secret, round, nonce);

function log(kept: StoredSeat, { seat, room }: RoomState, { round, nonce, record, frames }: Round): void {
  const game = findGame(record.game);
  if (!game || !isOver({ frames })) return;
  const throws = throwsIn(game, record, frames);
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
      ...(throws && { throws }),
    },
    frames,
    idOf(kept.secret, round),
  );
}

/** Nothing, unless the round is over and this browser has not shown that ending. After a restore a round can have two. */
function noteEnding(
  { endings = [] }: StoredSeat,
  { nonce, record, frames }: Round,
): Partial<StoredSeat> | null {
  if (!isOver({ frames })) return null;
  const ending = idOf(nonce, historyOf(record, record.actions.length));
  return endings.includes(ending) ? null : { endings: [...endings, ending] };
}

/** Logs the round on the board if it is over. Gives what the seat has to keep, if anything. */
export function logRound(kept: StoredSeat, state: RoomState): Partial<StoredSeat> | null {
  const { room, record, frames } = state;
  const present = { round: room.round, nonce: room.dice.nonce, record, frames };
  log(kept, state, present);
  return noteEnding(kept, present);
}

/** Logs the round before. If its ending is news to this browser, gives that for the seat to keep. */
export function logPrevious(
  kept: StoredSeat,
  state: RoomState,
  previous: PreviousRound,
): Partial<StoredSeat> | null {
  const past = { ...previous, round: state.room.round - 1 };
  const { round, nonce, frames } = past;
  log(kept, state, past);
  const [noted, outcome] = [noteEnding(kept, past), frames.at(-1)?.status];
  if (!noted || outcome?.kind !== "over") return null;
  return { ...noted, missed: { round, id: logIdOf(kept.secret, round, nonce), outcome } };
}
