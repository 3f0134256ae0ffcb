// Reviews the games that wait for it, one after another, whichever page is showing.
import { batch, computed, effect, signal } from "@preact/signals";
import { askHere, startsSoon } from "../../core/offline/state";
import { tryServer } from "../../core/referee/onServer";
import { Refusal } from "../../core/server/api";
import { backoff, isCalledOff, pause, TIMEOUT_MS } from "../../core/server/patience";
import { digests } from "../../core/storage/reviews";
import { type Unreviewed, unreviewed } from "../../core/storage/unreviewed";
import type { ReviewAnswer } from "../../core/wire";
import { findGame } from "../../games/registry";
import { type AskVerdict, askVerdict, noFindings, Review } from "../review/review";
import { replayOf } from "../review/steps";
import { hashOf, keepAsItGoes, keptFindings } from "./keptReviews";
import { findPastGame } from "./pastGames";

type Job = Unreviewed["games"][number];

const NONE: Unreviewed = { games: [], done: 0, stopped: false };

export const waiting = signal(unreviewed.read() ?? NONE);
/** The review that is running, while a page shows the work. */
export const underWay = signal<Review | null>(null);

/** What is on the screen: something that shows this work, or a game that is being reviewed in its own right. */
interface Onlooker {
  /** It shows only these games, which go first, even if the rest have been stopped. */
  first?: Job[];
  /** It wants the engine to itself. */
  busy?: boolean;
}

const onlookers = signal<Onlooker[]>([]);
/** Those of the onlookers' games that need nothing more. */
const settled = signal<string[]>([]);
export const isSettled = ({ id }: Job): boolean => settled.value.includes(id);
/** Games that this device judged. They go last, and to the server, if that should answer. */
const rough = signal<Job[]>([]);
/** The player took this device's engine rather than wait, which holds for as long as they look on. */
let onDevice = false;

function change(changed: (list: Unreviewed) => Partial<Unreviewed>): void {
  const list = { ...waiting.peek(), ...changed(waiting.peek()) };
  waiting.value = list.games.length ? list : NONE;
  unreviewed.write(list.games.length ? list : null);
}

/** They go before those that are already waiting. */
export function reviewSoon(game: string, ids: string[], again = false): void {
  const added = new Set(ids);
  if (again) onDevice = false;
  change(({ games }) => ({
    games: [
      ...ids.map((id) => ({ game, id, ...(again && { again }) })),
      ...games.filter(({ id }) => !added.has(id)),
    ],
  }));
}

/** It goes on from any page, until a reload. */
export function askServerAbout(games: Job[]): void {
  const known = new Set(rough.peek().map(({ id }) => id));
  rough.value = [...rough.peek(), ...games.filter(({ id }) => !known.has(id))];
}

export function forgetWaiting(ids: string[]): void {
  change(({ games }) => ({ games: games.filter(({ id }) => !ids.includes(id)) }));
}

export const setStopped = (stopped: boolean): void => change(() => ({ stopped }));

/** Until the function returned is called. */
export function lookOn(onlooker: Onlooker): () => void {
  onlookers.value = [...onlookers.peek(), onlooker];
  return () => {
    onlookers.value = onlookers.peek().filter((each) => each !== onlooker);
    if (!onlookers.peek().length) onDevice = false;
  };
}

/** A player who is doing something else is not told that the server is away, nor slowed by this device's engine. */
const askQuietly: AskVerdict = async (game, { state, move }, _, stop) => {
  for (let failures = 0; ; failures++) {
    const answer = await tryServer<ReviewAnswer>(
      { name: "review", game, body: { state, move } },
      stop,
      TIMEOUT_MS,
    );
    if (answer) return { ...answer, here: false };
    await pause(backoff(failures) * Math.min(failures, 6), [stop]);
  }
};

const ended = (review: Review, stop: AbortSignal) =>
  new Promise<void>((resolve) => {
    const unwatch = effect(() => void ((review.done || review.stopped.value) && resolve()));
    stop.addEventListener("abort", () => {
      unwatch();
      resolve();
    });
  });

/** "nearest" is this device once it has the engine, so that playing never needs the server. */
type Manner = "nearest" | "watched" | "quiet" | "second opinion";

function startsOnDevice(manner: Manner): boolean {
  return manner === "nearest" ? !!askHere.peek() || startsSoon.peek() : manner === "watched" && onDevice;
}

async function carryOut({ game: name, id, again }: Job, manner: Manner, stop: AbortSignal): Promise<void> {
  const [game, past] = [findGame(name), await findPastGame(id)];
  if (!game || !past) return;
  const held = await digests.get(id);
  const anew = manner === "second opinion" ? held?.onDevice : again;
  if (!anew && held?.of === hashOf(past.record)) return;
  const { steps } = await replayOf(game, past.record, stop);
  const kept = anew ? undefined : await keptFindings(past, steps);
  stop.throwIfAborted();
  const here = startsOnDevice(manner);
  const found = kept?.onDevice === here ? kept : noFindings(here);
  const requests = steps.map(({ request }) => request);
  const ask = manner === "nearest" || manner === "watched" ? askVerdict : askQuietly;
  const review = new Review(name, requests, found, stop, ask);
  const save = keepAsItGoes(past, steps, review);
  underWay.value = manner === "watched" ? review : null;
  review.resume();
  await ended(review, stop);
  if (!stop.aborted && manner === "watched") onDevice = review.onDevice;
  await save();
}

function nextJob(): [Job, Manner] | null {
  const [{ games, stopped }, looking] = [waiting.value, onlookers.value];
  if (looking.some(({ busy }) => busy)) return null;
  const first = looking.flatMap((each) => each.first ?? []).find((job) => !isSettled(job));
  const [listed, last] = [games[0], rough.value[0]];
  if (first) return [first, "nearest"];
  if (stopped) return null;
  if (listed) return [listed, looking.some((each) => !each.first) ? "watched" : "quiet"];
  return last ? [last, "second opinion"] : null;
}

/** As text, so that the work is not begun anew whenever the list is. */
const next = computed(() => JSON.stringify(nextJob()));

function finish({ id }: Job, manner: Manner): void {
  batch(() => {
    if (manner === "second opinion") rough.value = rough.peek().filter((job) => job.id !== id);
    if (onlookers.peek().some(({ first }) => first?.some((job) => job.id === id)))
      settled.value = [...settled.peek(), id];
    if (waiting.peek().games.some((job) => job.id === id))
      change(({ games, done }) => ({ games: games.filter((job) => job.id !== id), done: done + 1 }));
  });
}

let started = false;

export function reviewInBackground(): void {
  if (started) return;
  started = true;
  addEventListener("storage", () => {
    waiting.value = unreviewed.read() ?? NONE;
  });
  // Each begins once the last has stored what it found.
  let working = Promise.resolve();
  effect(() => {
    const chosen: ReturnType<typeof nextJob> = JSON.parse(next.value);
    if (!chosen) return;
    const [job, manner] = chosen;
    const turn = new AbortController();
    working = working
      .then(() => carryOut(job, manner, turn.signal))
      .catch((error: unknown) => void (error instanceof Refusal || isCalledOff(error) || reportError(error)))
      .then(() => {
        underWay.value = null;
        if (!turn.signal.aborted) finish(job, manner);
      });
    return () => turn.abort();
  });
}
