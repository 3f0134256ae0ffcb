// A room's finished games, on their way into the log.
import { isOver, lastFrame } from "../../../core/record";
import { referee } from "../../../core/referee";
import { actionsText, listFinished, logIfFinished } from "../../../core/storage/history";
import type { MissedEnding, StoredSeat } from "../../../core/storage/seats";
import type { PlaceInMatch } from "../../../core/storage/series";
import type { EarlierRound, PreviousRound, RoomInfo, Seat } from "../../../core/wire";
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
export const logIdOf = (
  { secret, club, invite }: StoredSeat,
  seat: Seat,
  round: number,
  nonce: string,
): string =>
  // A club night's seat has another secret after each move.
  idOf(club ? `${invite}:${seat}` : secret, round, nonce);

export const placeIn = (
  kept: StoredSeat,
  seat: Seat,
  { round, match }: Pick<RoomInfo, "round" | "match">,
): PlaceInMatch | undefined =>
  match ? { id: logIdOf(kept, seat, match.round, match.nonce), number: round - match.round + 1 } : undefined;

function log(kept: StoredSeat, { seat, room }: RoomState, past: Round): void {
  const { round, nonce, record, frames } = past;
  const game = findGame(record.game);
  // A game that an organiser stopped was abandoned, and the night may yet give it to the other player.
  if (!game || !isOver({ frames }) || past.ended_by === "organiser") return;
  const throws = throwsIn(game, record, frames);
  const timed = kept.seen?.nonce === nonce && kept.untimedRound !== round;
  logIfFinished(
    {
      id: logIdOf(kept, seat, round, nonce),
      mode: "room",
      record,
      you: seat,
      names: [room.names[0], room.names[1]],
      finishedAt: Date.now(),
      playedMs: timed ? kept.playedMs : 0,
      levelsUsed: [],
      aids: [],
      place: placeIn(kept, seat, past),
      ...(throws && { throws }),
      ...(past.ended_by && { endedBy: past.ended_by }),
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
  const { round, dice, match, ended_by } = room;
  const present = { round, nonce: dice.nonce, record, frames, match, ended_by };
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
  return {
    ...noted,
    missed: { round, id: logIdOf(kept, state.seat, round, nonce), outcome, endedBy: past.ended_by },
  };
}

/** Logs the games of this match that ended out of this browser's sight. Gives the ending of the latest game. */
export async function logEarlier(
  kept: StoredSeat,
  state: RoomState,
  earlier: EarlierRound[],
  stop: AbortSignal,
): Promise<MissedEnding | null> {
  const logged = await listFinished(state.record.game);
  let latest: MissedEnding | null = null;
  for (const past of earlier) {
    const { round, nonce, record } = past;
    const id = logIdOf(kept, state.seat, round, nonce);
    const held = logged.find((game) => game.id === id);
    if (held && actionsText(held.record.actions) === actionsText(record.actions)) {
      latest = { round, id, outcome: { ...held.outcome, kind: "over" } };
      continue;
    }
    const frames = await referee.replay(record, stop);
    log(kept, state, { ...past, frames, match: state.room.match, ended_by: null });
    const outcome = lastFrame(frames).status;
    latest = outcome.kind === "over" ? { round, id, outcome } : null;
  }
  return latest;
}
