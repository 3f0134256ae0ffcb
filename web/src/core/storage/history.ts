// The log of finished games. Statistics are derived from it, so a game that is logged once counts once.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { actorOf } from "../record";
import type { Frame, GameRecord, Seat } from "../wire";
import { database, storageFailed } from "./database";
import { Format, type ValueOf } from "./format";
import { AIDS, LEVEL, LOCAL_MODES, NAMES, RECORD } from "./save";
import { DAY, DURATION, fields, INTEGER, ifSound, pairOf, SEAT, TIME } from "./schemas";
import { PLACE, type PlaceInMatch } from "./series";

/** For each seat, the dice of each of its throws. */
const THROWS = pairOf(v.array(v.array(INTEGER)));

export type Throws = v.InferOutput<typeof THROWS>;

export const FINISHED = new Format(
  [],
  fields({
    version: v.number(),
    /** The save's id, or for a room one that names the round without giving its invite away. */
    id: v.string(),
    mode: v.picklist([...LOCAL_MODES, "room"]),
    record: RECORD.schema,
    /** Null in a two-player game. */
    you: v.nullable(SEAT),
    /** Nicknames, empty where none was given. */
    names: NAMES,
    outcome: fields({ winner: SEAT, points: INTEGER, reason: v.string() }),
    /** How many turns each seat played. */
    turns: pairOf(INTEGER),
    finishedAt: TIME,
    /** The local calendar day, as YYYY-MM-DD, where the player then was. */
    day: DAY,
    /** 0 where it is not known, as when a room's game changed devices. */
    playedMs: DURATION,
    levelsUsed: v.array(LEVEL),
    aids: AIDS,
    /** In a game with dice. An entry may lack them until it has been replayed. */
    throws: ifSound(THROWS),
    /** In a room: what ended it, where its record says that it was given up. */
    endedBy: ifSound(v.literal("time")),
    /** The match that it is part of, as that stood after it. */
    match: v.optional(
      fields({
        ...PLACE,
        length: INTEGER,
        score: pairOf(INTEGER),
        over: v.boolean(),
        winner: v.nullable(SEAT),
      }),
    ),
    /** Once a game of a match has been reviewed: the equity that `you` lost, and in how many decisions. */
    errors: ifSound(fields({ lost: DURATION, decisions: INTEGER, onDevice: v.optional(v.boolean()) })),
  }),
);

export type Finished = ValueOf<typeof FINISHED>;

export type FinishedInMatch = Finished & { match: NonNullable<Finished["match"]> };

/** PR is the equity lost in a decision, times this. */
const PR_SCALE = 500;

export const prOf = ({ lost, decisions }: { lost: number; decisions: number }): number | null =>
  decisions ? (lost / decisions) * PR_SCALE : null;

/** With these, the moves were not all the player's own, and their PR would flatter. */
export const hadHelp = ({ aids }: Finished): boolean =>
  aids.some((aid) => ["hint", "tutor", "takeBack"].includes(aid));

export const isInMatch = (game: Finished): game is FinishedInMatch => !!game.match;

/** In the order in which they were played, which need not be that in which they were logged. */
export const gamesOfMatch = (log: Finished[], id: string | null | undefined): FinishedInMatch[] =>
  log
    .filter(isInMatch)
    .filter(({ match }) => match.id === id)
    .sort((a, b) => a.match.number - b.match.number);

/** What a session knows about a game; the rest of an entry comes from its frames. */
type Details = Omit<Finished, "version" | "outcome" | "turns" | "day" | "match"> & {
  place?: PlaceInMatch | undefined;
};

/** Games that the database has not taken yet. They last as long as the page, and are tried again with the next. */
const unstored = new Map<string, { game: Finished; formerId: string | undefined }>();
let storing: Promise<void> = Promise.resolve();

const formerIds = signal<Record<string, string>>({});

/** The id of the entry for a game that was given to the log as `id`. */
export const loggedId = (id: string): string => formerIds.value[id] ?? id;

export function localDay(time: number): string {
  const offsetMs = new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offsetMs).toISOString().slice(0, 10);
}

/** How many turns each seat played in `frames`. */
export function turnsIn(frames: Frame[]): [number, number] {
  const movers = frames
    .slice(0, -1)
    .filter((_, at) => frames[at + 1]?.played)
    .map(actorOf);
  const turnsOf = (seat: Seat) => movers.filter((mover) => mover === seat).length;
  return [turnsOf(0), turnsOf(1)];
}

/** Only the order and the content count, not how the server happened to spell them. */
export const actionsText = (actions: GameRecord["actions"]): string =>
  JSON.stringify(actions.map((action) => Object.entries(action).sort()));

/** A first ending stands, except in a room, where only a restore can bring a second. */
function standsAgainst(stored: unknown, game: Finished): boolean {
  const held = FINISHED.read(stored);
  if (!held) return false;
  return game.mode !== "room" || actionsText(held.record.actions) === actionsText(game.record.actions);
}

async function storeWaiting(): Promise<void> {
  for (const { game, formerId } of unstored.values()) {
    const transaction = (await database()).transaction("history", "readwrite");
    // A failure is reported by the request that met it.
    transaction.done.catch(() => undefined);
    const held =
      (await transaction.store.get(game.id)) ?? (formerId && (await transaction.store.get(formerId)));
    if (!standsAgainst(held, game) && !FINISHED.isNewer(held)) await transaction.store.put(game);
    else if (formerId && (held as Finished).id === formerId)
      formerIds.value = { ...formerIds.value, [game.id]: formerId };
    await transaction.done;
    if (unstored.get(game.id)?.game === game) unstored.delete(game.id);
  }
}

/**
 * Logs a game if `frames` reach its end. It may be called whenever a game is seen.
 * `formerId` is the id under which the first release may have logged the same game.
 */
export function logIfFinished({ place, ...details }: Details, frames: Frame[], formerId?: string): void {
  const { status, match } = frames.at(-1) ?? {};
  // A session that was ended in its first game has no game to keep.
  if (status?.kind !== "over" || (match?.over && !match.length && place?.number === 1)) return;
  const { kind: _, ...outcome } = status;
  const derived = { outcome, turns: turnsIn(frames), day: localDay(details.finishedAt) };
  const game: Finished = { version: FINISHED.version, ...details, ...derived };
  if (match && place) {
    const { next: _next, ...standing } = match;
    game.match = { ...place, ...standing };
  }
  if (!standsAgainst(unstored.get(game.id)?.game, game)) unstored.set(game.id, { game, formerId });
  storing = storing.then(storeWaiting).catch(() => {
    storageFailed.value = true;
  });
}

/** Adds what has been worked out about a game. A failure loses nothing, since that can be done again. */
export async function noteOn(game: Finished, found: Pick<Finished, "throws" | "errors">): Promise<void> {
  try {
    const { store, done } = (await database()).transaction("history", "readwrite");
    done.catch(() => undefined);
    const held = await store.get(game.id);
    if (standsAgainst(held, game)) await store.put({ ...held, ...found });
  } catch {}
}

export async function findFinished(id: string): Promise<Finished | undefined> {
  await storing;
  const stored = database().then((db) => db.get("history", id));
  return FINISHED.read(await stored.catch(() => undefined)) ?? unstored.get(id)?.game;
}

/** One game's log, oldest first. Where storage is blocked, it has only the games of this visit. */
export async function listFinished(game: string): Promise<Finished[]> {
  await storing;
  const values: unknown[] = await database()
    .then((db) => db.getAll("history"))
    .catch(() => []);
  const stored = values.flatMap((value) => FINISHED.read(value) ?? []);
  const waiting = [...unstored.values()]
    .map(({ game }) => game)
    .filter(({ id }) => !stored.some((each) => each.id === id));
  return [...stored, ...waiting]
    .filter(({ record }) => record.game === game)
    .sort((a, b) => a.finishedAt - b.finishedAt);
}
