// This browser's seats in private rooms. The secret is the seat: it never leaves except in a private link.
import * as v from "valibot";
import { randomHex } from "../random";
import type { EndedBy } from "../record";
import type { Act, DiceRestart, Outcome, Seat } from "../wire";
import { database, storageFailed } from "./database";
import { Format, type ValueOf } from "./format";
import { anyObject, DURATION, fields, HEX, ifSound, TIME } from "./schemas";

/** What the server has told this browser about the current round, which it may not take back. */
export interface Seen {
  round: number;
  nonce: string;
  commitments: [string[], string[]];
  length: number;
  history: string;
  fault: "rewritten" | "unfair" | null;
  restarts?: DiceRestart[];
  /** Rounds up to this number have been played before, so their chains need a salt. */
  spentRounds?: number;
  /** During a fault, the round that the player has offered or agreed to leave. */
  leftRound?: number;
  seat?: Seat;
  /** This browser has sent its link for the draw after `at` actions, and has yet to see that draw made. */
  revealed?: { at: number; draw: string } | undefined;
  /** The same, for a link that went with a move, which was made after `at` actions. */
  ahead?: { at: number; move: unknown } | undefined;
  /** The seat came here after so many draws, and its first stretches of chain are another device's. */
  inherited?: { stretches: number; draws: number } | undefined;
}

/** A salted chain that is yet to come into use, which it may do only at `position`. */
export interface FreshChain {
  salt: string;
  commitment: string;
  position: string;
  /** 0 for a round's first chain. Otherwise it is the player's consent to the restart of this number. */
  stretch: number;
}

/** An ending that this browser did not show as it came. `id` is its entry in the log. */
export interface MissedEnding {
  round: number;
  id: string;
  outcome: Outcome;
  endedBy?: EndedBy | null;
}

/** `context` names the moment for which something was meant. */
export interface Unsent {
  id: string;
  act: Act["act"];
  context: string;
}

const CREDENTIALS = v.object({ invite: v.string(), secret: HEX });

/**
 * Each field stands or falls alone, and `seen` is not looked into: some values are the server's,
 * and a bad one must not make the browser forget what it was told.
 */
export const STORED_SEAT = new Format(
  [],
  fields({
    version: v.number(),
    ...CREDENTIALS.entries,
    /** Null until the server has confirmed the seat. */
    game: v.fallback(v.nullable(v.string()), null),
    opponent: v.fallback(v.string(), ""),
    visitedAt: v.fallback(TIME, () => Date.now()),
    seen: v.fallback(v.nullable(anyObject<Seen>()), null),
    draft: v.fallback(v.nullable(anyObject<{ context: string; value: unknown }>()), null),
    outbox: v.fallback(v.array(anyObject<Unsent>()), () => []),
    /** Playing time in the round that was last seen. */
    playedMs: v.fallback(DURATION, 0),
    /** A round that this device's clock is wrong about: it was rewound, or partly played on another. */
    untimedRound: ifSound(v.number()),
    /** The commitments of this seat's chains that the browser has made or checked. */
    spentChains: ifSound(v.array(v.string())),
    freshChain: ifSound(v.nullable(anyObject<FreshChain>())),
    /** Names the endings that this browser has shown. */
    endings: ifSound(v.array(v.string())),
    /** That of the browser's latest connection. */
    epoch: ifSound(v.number()),
    missed: ifSound(v.nullable(anyObject<MissedEnding>())),
    /** The player has chosen an any-time room. The server's word alone sends no link ahead. */
    anyTime: ifSound(v.boolean()),
    /** The game that this browser last showed was over. */
    sawEnd: ifSound(v.boolean()),
    /** The code of the club night that this is a table of. */
    club: ifSound(v.string()),
    /** How many moves of the other seat the player has been told of. */
    movesTold: ifSound(v.number()),
  }),
);

export type StoredSeat = ValueOf<typeof STORED_SEAT>;

/** Seats that the database would not take; they last as long as the page. */
const unstored = new Map<string, StoredSeat>();

export const isSecret = (value: unknown): value is string => v.is(HEX, value);

export const newSecret = (): string => randomHex(32);

export const newSeat = (invite: string, secret: string, game: string | null = null): StoredSeat => ({
  version: STORED_SEAT.version,
  invite,
  secret,
  game,
  opponent: "",
  visitedAt: Date.now(),
  seen: null,
  draft: null,
  outbox: [],
  playedMs: 0,
});

/** A seat is worth keeping for its secret, whatever became of the rest. */
const readSeat = (value: unknown): StoredSeat | undefined =>
  STORED_SEAT.read(value) ?? (v.is(CREDENTIALS, value) ? newSeat(value.invite, value.secret) : undefined);

export async function listSeats(): Promise<StoredSeat[]> {
  const values = await database()
    .then((db) => db.getAll("seats"))
    .catch(() => []);
  const stored = values
    .flatMap((value) => readSeat(value) ?? [])
    .filter(({ invite }) => !unstored.has(invite));
  return [...stored, ...unstored.values()].sort((a, b) => b.visitedAt - a.visitedAt);
}

export const findSeat = async (invite: string): Promise<StoredSeat | undefined> =>
  (await listSeats()).find((seat) => seat.invite === invite);

/** Stores a seat, unless this browser holds another in that room; gives the one that it holds. */
export async function keepSeat(seat: StoredSeat): Promise<StoredSeat> {
  try {
    const transaction = (await database()).transaction("seats", "readwrite");
    transaction.done.catch(() => undefined);
    const value: unknown = await transaction.store.get(seat.invite);
    const held = readSeat(value);
    if (held && held.secret !== seat.secret) return held;
    if (STORED_SEAT.isNewer(value)) throw new Error("a newer release's seat is not overwritten");
    await transaction.store.put(seat, seat.invite);
    await transaction.done;
    unstored.delete(seat.invite);
    storageFailed.value = false;
  } catch {
    unstored.set(seat.invite, seat);
    storageFailed.value = true;
  }
  return seat;
}

export async function forgetSeat(invite: string): Promise<void> {
  unstored.delete(invite);
  await database()
    .then((db) => db.delete("seats", invite))
    .catch(() => undefined);
}
