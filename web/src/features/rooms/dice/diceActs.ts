// This browser's part in the dice. It is worked out afresh from each state, so none is ever sent twice.
import { randomHex } from "../../../core/random";
import { other } from "../../../core/record";
import type { RoomAct, RoomState } from "../roomState";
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

/** Once a link is out the server may know the roll, and only a rewind that this browser saw is a reason to give it up. */
export const mayConsent = ({ seen }: Memory): boolean =>
  seen?.fault ? seen.fault === "rewritten" : !seen?.revealed;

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
  if (!mayConsent(memory)) return null;
  const { remember, ...chain } = chainFor(state, memory, state.room.dice.restarts.length + 1);
  return { act: { type: "restart", at: state.record.actions.length, ...chain }, remember };
}

/** What is due for the draw that the game waits for, if anything. */
export function dueDiceAct(state: RoomState, memory: Memory, now: Circumstances): DiceAct | null {
  const { secret, seen } = memory;
  const { seat, room, record, frames, links } = state;
  if (!seen || seen.fault || hasConsented(memory)) return null;
  const status = frames.at(-1)?.status;
  if (status?.kind !== "draw" || room.dice.revealed[seat]) return null;
  const stretch = newestStretch(state);
  const { commitments } = stretch;
  if (!commitments[seat].length && room.round <= (seen.spentRounds ?? 0)) {
    const { remember, ...chain } = chainFor(state, memory, 0);
    return { act: { type: "commit_salted", ...chain }, remember };
  }
  const served = links.length - stretch.draw;
  const [chain, saltSuffix] = [chainOf(served), saltSuffixOf(state, saltIn(stretch, seat), stretch.at)];
  if (!commitments[seat][chain])
    return { act: { type: "commit", commitment: commitmentOf(secret, room.round, chain, saltSuffix) } };
  // A page that has just connected may be about to hear of a restore. It lets the roller go first, and so stays free to consent.
  const follows = now.hasRevealed || status.seat === null || room.dice.revealed[other(seat)];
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
