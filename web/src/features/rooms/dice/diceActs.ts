// This browser's part in the dice. It is worked out afresh from each state, so none is ever sent twice.
import { randomHex } from "../../../core/random";
import { isOver, other } from "../../../core/record";
import { DRAWS_AHEAD, type RoomInfo, type Seat } from "../../../core/wire";
import type { RoomAct, RoomState } from "../roomState";
import { isCall } from "./ahead";
import type { Memory } from "./audit";
import { drawAt, freshChainAt, newestStretch, saltIn, saltSuffixOf } from "./chains";
import { chainOf, commitmentOf, linkFor } from "./scheme";

interface Circumstances {
  together: boolean;
  rollAsked: boolean;
  /** Whether this page has sent a link since its latest snapshot. */
  hasRevealed: boolean;
}

/** An act, and what the browser must have stored before it goes out. */
export interface DiceAct {
  act: RoomAct;
  remember?: Partial<Memory>;
}

/** By the browser's own account: a server could hide the consent, learn the roll, and then have it drawn again. */
export const hasConsented = ({ freshChain }: Memory): boolean => !!freshChain?.stretch;

/** A moved seat's chain is of no more use, so no roll can come until both seats have fresh ones. */
export const hasLostChain = ({ club, dice }: RoomInfo): boolean =>
  !!club && Math.max(...dice.lost) > dice.restarts.length;

export const hasLinkOut = ({ seen }: Memory): boolean => !!(seen?.revealed || seen?.ahead);

/**
 * Once a link is out the server may know the roll, and only a rewind that this browser saw is a reason to give it up.
 * But where a seat is moved, or a link is always out, the only other way would be to lose the game.
 */
export function mayConsent(memory: Memory, { room, seat }: RoomState): boolean {
  if (memory.seen?.fault) return memory.seen.fault === "rewritten";
  if (!hasLinkOut(memory)) return true;
  return memory.club ? hasLostChain(room) : !!memory.anyTime && !!room.dice.agreed[other(seat)];
}

function chainFor(state: RoomState, { secret, freshChain: held, spentChains = [] }: Memory, stretch: number) {
  const freshChain = held?.stretch === stretch ? held : freshChainAt(state, secret, randomHex(32), stretch);
  const { salt, commitment } = freshChain;
  return {
    salt,
    commitment,
    remember: { freshChain, spentChains: [...new Set([...spentChains, commitment])] },
  };
}

export function consentTo(state: RoomState, memory: Memory): DiceAct | null {
  if (!mayConsent(memory, state)) return null;
  const { remember, ...chain } = chainFor(state, memory, state.room.dice.restarts.length + 1);
  return { act: { type: "restart", at: state.record.actions.length, ...chain }, remember };
}

function chainInUse(state: RoomState) {
  const stretch = newestStretch(state);
  const saltSuffix = saltSuffixOf(state, saltIn(stretch, state.seat), stretch.at);
  return { commitments: stretch.commitments, served: state.links.length - stretch.draw, saltSuffix };
}

/** The server holds all that this seat can give for the draw. */
export function hasGivenItsPart(state: RoomState): boolean {
  const { seat, room } = state;
  const { commitments, served } = chainInUse(state);
  const hasCommitted = (whose: Seat) => commitments[whose].length > chainOf(served);
  return room.dice.revealed[seat] || (hasCommitted(seat) && !hasCommitted(other(seat)));
}

const mayGoAhead = (memory: Memory, { room }: RoomState): boolean =>
  !!memory.anyTime && room.pace.any_time && !memory.seen?.fault && !hasConsented(memory);

/** In an any-time room: a commitment that will be needed later, when this player may be away. */
export function commitmentAhead(state: RoomState, memory: Memory): DiceAct | null {
  const { seat, room } = state;
  if (!mayGoAhead(memory, state)) return null;
  if (!room.dice.ahead[seat] && room.round >= (memory.seen?.spentRounds ?? 0))
    return { act: { type: "commit_ahead", commitment: commitmentOf(memory.secret, room.round + 1, 0) } };
  const { commitments, served, saltSuffix } = chainInUse(state);
  const chain = chainOf(served + DRAWS_AHEAD);
  if (isOver(state) || !chain || commitments[seat].length !== chain) return null;
  return { act: { type: "commit", commitment: commitmentOf(memory.secret, room.round, chain, saltSuffix) } };
}

/** In an any-time room: a move that a roll will follow, with this seat's link for that roll. */
export function withLinkAhead(move: unknown, state: RoomState, memory: Memory): DiceAct | null {
  const { secret, seen } = memory;
  const { room, record } = state;
  if (!seen || !mayGoAhead(memory, state) || isCall(move)) return null;
  const { commitments, served, saltSuffix } = chainInUse(state);
  // A seat that has yet to commit could otherwise choose the roll.
  if (!commitments.every((chains) => chains[chainOf(served)]) || room.dice.agreed.some(Boolean)) return null;
  return {
    act: { type: "move_ahead", move, link: linkFor(secret, room.round, served, saltSuffix) },
    remember: { seen: { ...seen, ahead: { at: record.actions.length, move } } },
  };
}

/** What is due for the draw that the game waits for, if anything. */
export function dueDiceAct(state: RoomState, memory: Memory, now: Circumstances): DiceAct | null {
  const { secret, seen } = memory;
  const { seat, room, record, frames } = state;
  if (!seen || seen.fault || hasConsented(memory) || hasLostChain(room)) return null;
  const status = frames.at(-1)?.status;
  if (status?.kind !== "draw" || room.dice.revealed[seat]) return null;
  const { commitments, served, saltSuffix } = chainInUse(state);
  if (!commitments[seat].length && room.round <= (seen.spentRounds ?? 0)) {
    const { remember, ...chain } = chainFor(state, memory, 0);
    return { act: { type: "commit_salted", ...chain }, remember };
  }
  const chain = chainOf(served);
  if (!commitments[seat][chain])
    return { act: { type: "commit", commitment: commitmentOf(secret, room.round, chain, saltSuffix) } };
  // A page that has just connected may be about to hear of a restore. It lets the roller go first, and so stays free to consent.
  const follows =
    room.pace.any_time || now.hasRevealed || status.seat === null || room.dice.revealed[other(seat)];
  const asked = status.seat === seat ? now.rollAsked : follows;
  // A link sent while a restart is proposed would cost the player the choice of agreeing.
  const ready = commitments[other(seat)][chain] && now.together && !room.dice.agreed.some(Boolean);
  if (!asked || !ready) return null;
  const at = record.actions.length;
  return {
    act: { type: "reveal", link: linkFor(secret, room.round, served, saltSuffix) },
    remember: { seen: { ...seen, revealed: { at, draw: drawAt(state, at) } } },
  };
}
