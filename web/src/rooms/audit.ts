// Checks what the server says against the dice scheme, and against what it said before.
import type { GameModule } from "../games/module";
import { SEATS, type Seat, sameJson } from "../record";
import type { Seen, StoredSeat } from "../storage/seats";
import { historyOf, newestStretch, positionOf, type RoomState, saltIn, seasoningOf } from "./chains";
import { CHAIN_LENGTH, chainOf, commitmentOf, digest, stretchesOf, valuesFor } from "./dice";

type Memory = Pick<StoredSeat, "secret" | "seen" | "salts" | "freshSalt">;

const isSameRound = (seen: Seen, { room }: RoomState): boolean =>
  room.round === seen.round && room.dice.nonce === seen.nonce;

/** A server that could rewind a round would replay it knowing the links, and so the dice. */
function continues(seen: Seen, state: RoomState): boolean {
  const stretches = stretchesOf(state.room.dice);
  return (
    isSameRound(seen, state) &&
    historyOf(state.record, seen.length) === seen.history &&
    [{ at: 0, commitments: seen.commitments }, ...(seen.restarts ?? [])].every(
      ({ at, commitments }, number) =>
        stretches[number]?.at === at &&
        SEATS.every((seat) =>
          commitments[seat].every((kept, chain) => kept === stretches[number]?.commitments[seat][chain]),
        ),
    )
  );
}

/** Only the secret makes this seat's commitments, so one that fits proves the seat's consent. */
function chainsAreGenuine(secret: string, state: RoomState): boolean {
  const { seat, room, record } = state;
  return stretchesOf(room.dice).every((stretch, number, all) => {
    const { at, draw, commitments } = stretch;
    const seasoning = seasoningOf(state, saltIn(stretch, seat), at);
    const isNew = (whose: Seat) =>
      all
        .slice(0, number)
        .every((earlier) => !earlier.commitments[whose].includes(commitments[whose][0] ?? ""));
    return (
      (number === 0 || (seasoning && SEATS.every(isNew))) &&
      draw === record.actions.slice(0, at).filter(({ type }) => type === "chance").length &&
      commitments[seat].every((own, chain) => own === commitmentOf(secret, room.round, chain, seasoning))
    );
  });
}

function drawsAreFair(game: GameModule, { room, record, frames, links }: RoomState): boolean {
  const stretches = stretchesOf(room.dice);
  const draws = record.actions.flatMap((action, at) => (action.type === "chance" ? [{ at, ...action }] : []));
  return (
    draws.length === links.length &&
    draws.every(({ at, values }, number) => {
      const [before, after, pair] = [frames[at], frames[at + 1], links[number]];
      const stretch = stretches.findLast(({ draw }) => draw <= number);
      if (before?.status.kind !== "draw" || !after || !pair || !stretch) return false;
      const served = number - stretch.draw;
      const earlier = (whose: Seat) =>
        served % CHAIN_LENGTH ? links[number - 1]?.[whose] : stretch.commitments[whose][chainOf(served)];
      return (
        SEATS.every((whose) => digest(pair[whose]) === earlier(whose)) &&
        sameJson(values, valuesFor(before.status, room.dice.nonce, pair)) &&
        game.showsDraw(before, before.status, values, after)
      );
    })
  );
}

/** The highest round whose unsalted chains may have served in another game than the one in `state`. */
function spentRounds(seen: Seen | null, state: RoomState): number {
  if (!seen) return 0;
  return Math.max(seen.spentRounds ?? 0, isSameRound(seen, state) ? 0 : seen.round);
}

/** Whether no link of that salt's chains has left this browser. */
export const isUnspent = ({ salts = [], freshSalt }: Memory, salt: string): boolean =>
  salt === freshSalt?.salt || !salts.includes(salt);

/** Whether `state` may follow what was seen: it brings back no chain whose links the server already knows. */
function mayFollow(memory: Memory, seen: Seen, state: RoomState): boolean {
  const { seat, room } = state;
  const unbroken = !seen.fault && continues(seen, state);
  const chainWasSeen =
    room.dice.restarts.length === (seen.restarts?.length ?? 0) &&
    (seen.restarts?.at(-1) ?? seen).commitments[seat].length > 0;
  if (unbroken && chainWasSeen) return true;
  const stretch = newestStretch(state);
  const salt = saltIn(stretch, seat);
  // The seat chose to go on from here, on this device or another.
  if (salt) return isUnspent(memory, salt);
  const unspent = !stretch.commitments[seat].length || room.round > spentRounds(seen, state);
  return unspent && (unbroken || isNextRound(seen, state));
}

const isNextRound = (seen: Seen, state: RoomState): boolean =>
  state.room.round > (seen.shownRound ?? seen.round) && !isSameRound(seen, state);

function nextSeen(game: GameModule, memory: Memory, state: RoomState): Seen {
  const { seen, secret } = memory;
  const { round, dice } = state.room;
  if (seen?.fault === "unfair" && !isNextRound(seen, state)) return { ...seen, shownRound: round };
  if (seen && !mayFollow(memory, seen, state)) return { ...seen, fault: "rewritten", shownRound: round };
  const { length } = state.record.actions;
  return {
    round,
    nonce: dice.nonce,
    commitments: dice.commitments,
    restarts: dice.restarts,
    length,
    history: historyOf(state.record, length),
    spentRounds: spentRounds(seen, state),
    fault: chainsAreGenuine(secret, state) && drawsAreFair(game, state) ? null : "unfair",
  };
}

/**
 * What to remember after `state`. A fault stays until a new round, and the evidence stays as it was.
 * A rewritten round is also forgiven once both players have agreed to go on from there.
 */
export function audit(game: GameModule, memory: Memory, state: RoomState): Omit<Memory, "secret"> {
  const used = stretchesOf(state.room.dice).map((stretch) => saltIn(stretch, state.seat));
  const { freshSalt, salts = [] } = memory;
  const stillFresh = freshSalt?.position === positionOf(state) && !used.includes(freshSalt.salt);
  return {
    seen: nextSeen(game, memory, state),
    salts: [...new Set([...salts, ...used])].filter(Boolean),
    freshSalt: stillFresh ? freshSalt : null,
  };
}
