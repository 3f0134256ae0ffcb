// What a seat sends next: something that its player did, or its own part in the dice.
import { isOver, lastFrame } from "../../../core/record";
import type { StoredSeat } from "../../../core/storage/seats";
import { ACCEPT } from "../../../core/wire";
import { findGame } from "../../../games/registry";
import { commitmentAhead, type DiceAct, dueDiceAct, withLinkAhead } from "../dice/diceActs";
import { awaitsReady, type RoomState, waitsForBoth } from "../roomState";

interface Circumstances {
  present: readonly boolean[];
  rollAsked: boolean;
  /** Whether this page has sent a link since its latest snapshot. */
  hasRevealed: boolean;
}

/** In an any-time room nobody is asked for the throw that decides who starts. */
export function throwsAhead({ room, record, frames }: RoomState, { anyTime }: StoredSeat): boolean {
  const frame = lastFrame(frames);
  const isThrown = frame.status.kind === "draw" && !!findGame(record.game)?.dice?.throwsOneEach(frame);
  return !!anyTime && room.pace.any_time && room.joined && isThrown;
}

/** Only what the player did has an id already. */
export function nextAct(
  state: RoomState,
  kept: StoredSeat,
  { present, ...now }: Circumstances,
): (DiceAct & { id?: string }) | null {
  const { room, seat, record } = state;
  if (kept.seen?.fault && room.clock && !room.clock.alarm[seat] && !isOver(state))
    return { act: { type: "alarm" } };
  // A restore may have brought back a commitment whose chain has been used since.
  if (kept.seen?.fault && room.dice.ahead[seat]) return { act: { type: "commit_ahead", commitment: null } };
  const game = findGame(record.game);
  const together = !awaitsReady(room) && (present.every(Boolean) || !waitsForBoth(room));
  // A move waits for an absent opponent, and holds nothing else up. Accepting their resignation does not.
  const queued = kept.outbox.find(({ act }) => together || act.type !== "move" || act.move === ACCEPT);
  if (queued) {
    const ahead = queued.act.type === "move" && game?.dice && withLinkAhead(queued.act.move, state, kept);
    return { id: queued.id, ...(ahead || { act: queued.act }) };
  }
  return dueDiceAct(state, kept, { ...now, together }) ?? (game?.dice ? commitmentAhead(state, kept) : null);
}
