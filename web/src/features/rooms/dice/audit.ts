// Checks what the server says against the dice scheme, and against what it said before.

import { range } from "../../../core/range";
import { isOver, SEATS, sameJson } from "../../../core/record";
import type { Seen, StoredSeat } from "../../../core/storage/seats";
import { ACCEPT, type Seat } from "../../../core/wire";
import type { GameModule } from "../../../table/contract/game";
import type { RoomState } from "../roomState";
import { honoursAhead, isStillAhead } from "./ahead";
import { drawAt, historyOf, newestStretch, positionOf, saltIn, saltSuffixOf } from "./chains";
import { CHAIN_LENGTH, chainOf, commitmentOf, digest, stretchesOf, valuesFor } from "./scheme";
import { isWellFormed } from "./wellFormed";

export type Memory = Pick<StoredSeat, "secret" | "seen" | "spentChains" | "freshChain" | "club" | "anyTime">;

const NOTHING_SEEN: Seen = {
  round: 0,
  nonce: "",
  commitments: [[], []],
  length: 0,
  history: "",
  fault: null,
};

const isSameRound = (seen: Seen, { room }: RoomState): boolean =>
  room.round === seen.round && room.dice.nonce === seen.nonce;

/** The index of the first draw after `at` actions, or the record's length if there is none yet. */
function nextDraw({ record: { actions } }: RoomState, at: number): number {
  const found = actions.findIndex(({ type }, index) => index >= at && type === "chance");
  return found < 0 ? actions.length : found;
}

/** Resigning, and answering an offer to, are all that may come between a link and its draw. */
function isResigning(state: RoomState, at: number): boolean {
  const { actions } = state.record;
  const action = actions[at];
  if (action?.type === "end") return at === actions.length - 1 && isOver(state);
  if (action?.type !== "move") return action?.type === "offer";
  return actions[at - 1]?.type === "offer" && (action.move === ACCEPT || action.move === "decline");
}

/** A link that has gone out serves its own draw or none. Anyone who moved or doubled first could have the roll in view. */
function honoursReveal({ revealed }: Seen, state: RoomState): boolean {
  if (!revealed) return true;
  const { at, draw } = revealed;
  const drawnAt = nextDraw(state, at);
  return (
    drawAt(state, at) === draw &&
    range(Math.max(drawnAt - at, 0), at).every((index) => isResigning(state, index)) &&
    (drawnAt >= state.record.actions.length || drawAt(state, drawnAt) === draw)
  );
}

/** A server that could rewind a round would replay it knowing the links, and so the dice. */
function continues(seen: Seen, state: RoomState): boolean {
  const stretches = stretchesOf(state.room.dice);
  return (
    isSameRound(seen, state) &&
    historyOf(state.record, seen.length) === seen.history &&
    honoursReveal(seen, state) &&
    honoursAhead(seen, state) &&
    [{ at: 0, commitments: seen.commitments }, ...(seen.restarts ?? [])].every(
      ({ at, commitments }, number) =>
        stretches[number]?.at === at &&
        SEATS.every((seat) =>
          commitments[seat].every((kept, chain) => kept === stretches[number]?.commitments[seat][chain]),
        ),
    )
  );
}

/** A device to which a seat was moved takes the round as it first finds it. No later roll may use the lost chains. */
function inheritance({ seen, club }: Memory, { seat, room, links }: RoomState): Seen["inherited"] {
  if (seen) return seen.nonce === room.dice.nonce ? seen.inherited : undefined;
  const stretches = club ? room.dice.lost[seat] : 0;
  return stretches ? { stretches, draws: links.length } : undefined;
}

/** Only the secret makes this seat's commitments, so one that fits proves the seat's consent. */
function chainsAreGenuine(memory: Memory, state: RoomState): boolean {
  const { secret } = memory;
  const { seat, room, record, links } = state;
  const inherited = inheritance(memory, state);
  return stretchesOf(room.dice).every((stretch, number, all) => {
    if (inherited && number < inherited.stretches)
      return (all[number + 1]?.draw ?? links.length) <= inherited.draws;
    const { at, draw, commitments } = stretch;
    const saltSuffix = saltSuffixOf(state, saltIn(stretch, seat), at);
    const isNew = (whose: Seat) =>
      all
        .slice(0, number)
        .every((earlier) => !earlier.commitments[whose].includes(commitments[whose][0] ?? ""));
    return (
      (number === 0 || (saltSuffix && SEATS.every(isNew))) &&
      draw === record.actions.slice(0, at).filter(({ type }) => type === "chance").length &&
      commitments[seat].every((own, chain) => own === commitmentOf(secret, room.round, chain, saltSuffix))
    );
  });
}

export function drawsAreFair(game: GameModule, { room, record, frames, links }: RoomState): boolean {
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
        game.showsDraw?.(before, before.status, values, after)
      );
    })
  );
}

/** The highest round whose unsalted chains may have served in another game than the one in `state`. */
function spentRounds(seen: Seen | null, state: RoomState): number {
  if (!seen) return 0;
  return Math.max(seen.spentRounds ?? 0, isSameRound(seen, state) ? 0 : seen.round);
}

/** Whether no link of the chain with that commitment can have left this browser. */
export function isUnspent({ seen, spentChains = [], freshChain }: Memory, commitment: string): boolean {
  const inUse = seen ? [seen, ...(seen.restarts ?? [])].flatMap(({ commitments }) => commitments.flat()) : [];
  return commitment === freshChain?.commitment || ![...spentChains, ...inUse].includes(commitment);
}

/** Whether `state` may follow what was seen: it brings back no chain whose links the server already knows. */
function mayFollow(memory: Memory, seen: Seen, state: RoomState): boolean {
  const { seat, room } = state;
  const unbroken = !seen.fault && continues(seen, state);
  const chainWasSeen =
    room.dice.restarts.length === (seen.restarts?.length ?? 0) &&
    (seen.restarts?.at(-1) ?? seen).commitments[seat].length > 0;
  if (unbroken && chainWasSeen) return true;
  const stretch = newestStretch(state);
  const [own] = stretch.commitments[seat];
  if (own && !isUnspent(memory, own)) return false;
  // The seat chose to go on from here, on this device or another.
  if (saltIn(stretch, seat)) return true;
  return (!own || room.round > spentRounds(seen, state)) && (unbroken || isNextRound(seen, state));
}

/** A round number comes round again only at the player's wish. */
const isNextRound = (seen: Seen, state: RoomState): boolean =>
  state.room.round > Math.min(seen.leftRound ?? seen.round, seen.round) && !isSameRound(seen, state);

function nextSeen(memory: Memory, state: RoomState, genuine: boolean, fair: boolean): Seen {
  const { seen } = memory;
  const { round, dice } = state.room;
  if (seen?.fault === "unfair" && !isNextRound(seen, state)) return seen;
  if (seen && genuine && !mayFollow(memory, seen, state)) return { ...seen, fault: "rewritten" };
  const { length } = state.record.actions;
  const keepsItsChain =
    (seen?.revealed || seen?.ahead) &&
    !seen.fault &&
    continues(seen, state) &&
    dice.restarts.length === (seen.restarts?.length ?? 0);
  const stillAwaited = keepsItsChain && seen.revealed && nextDraw(state, seen.revealed.at) === length;
  const inherited = inheritance(memory, state);
  return {
    // A forged state must not lower the number that a new round has to pass.
    round: fair ? round : Math.max(round, seen?.round ?? 0),
    nonce: dice.nonce,
    seat: state.seat,
    commitments: dice.commitments,
    restarts: dice.restarts,
    length,
    history: historyOf(state.record, length),
    spentRounds: spentRounds(seen, state),
    ...(stillAwaited && { revealed: seen.revealed }),
    ...(keepsItsChain && isStillAhead(seen, state) && { ahead: seen.ahead }),
    ...(inherited && { inherited }),
    fault: fair ? null : "unfair",
  };
}

/**
 * What to remember after `state`. A fault stays until a new round, and the evidence stays as it was.
 * A rewritten round is also forgiven once both players have agreed to go on from there.
 */
export function audit(game: GameModule, memory: Memory, state: RoomState): Omit<Memory, "secret"> {
  const { seen, freshChain, spentChains = [] } = memory;
  if (!isWellFormed(state) || state.seat !== (seen?.seat ?? state.seat))
    return { seen: { ...(seen ?? NOTHING_SEEN), fault: "unfair" }, spentChains, freshChain: null };
  const genuine = chainsAreGenuine(memory, state);
  const own = stretchesOf(state.room.dice).map(({ commitments }) => commitments[state.seat][0]);
  const used = genuine ? own.flatMap((commitment) => commitment ?? []) : [];
  const stillFresh =
    freshChain?.position === positionOf(state) &&
    !own[freshChain.stretch] &&
    !own.includes(freshChain.commitment);
  return {
    seen: nextSeen(memory, state, genuine, genuine && drawsAreFair(game, state)),
    spentChains: [...new Set([...spentChains, ...used])],
    freshChain: stillFresh ? freshChain : null,
  };
}
