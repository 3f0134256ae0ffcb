// What a player's reviewed games add up to, and whether there are enough of them to tell.
import type { OwnGame } from "../../core/storage/mistakes";
import type { Losses } from "../../core/storage/reviews";
import { lossesOf, rateOf, together } from "../review/figures";

/** With fewer decisions, one blunder moves a PR by more than 1.5. */
export const ENOUGH = 50;
/** Each half of the history needs this many before the two are compared. */
export const ENOUGH_FOR_TREND = 200;
/** The line of the chart is the PR of at least this many decisions, up to each match. */
export const WINDOW = 300;
/** Standard errors on each side of a 95% interval. */
const SURE = 1.96;

export const isEnough = ([, decisions]: Losses): boolean => decisions >= ENOUGH;

/** Half the width of a PR's 95% interval, taking decisions to be independent. */
export function marginOf([lost, decisions, squares]: Losses): number {
  const spread = Math.sqrt(Math.max(0, squares - lost ** 2 / decisions));
  return rateOf([SURE * spread, decisions, 0]) ?? 0;
}

/** A match, or a single game. */
export interface Sitting {
  first: OwnGame;
  time: number;
  losses: Losses;
  /** That of the last `WINDOW` decisions or so. */
  recent: Losses;
}

/** Oldest first, without those that had no decision. */
export function sittingsOf(games: OwnGame[]): Sitting[] {
  const byId = new Map<string, Omit<Sitting, "recent">>();
  for (const game of games) {
    const id = game.matchId ?? game.digest.id;
    const held = byId.get(id);
    const losses = together([lossesOf([game.side]), ...(held ? [held.losses] : [])]);
    byId.set(id, { first: held?.first ?? game, time: game.time, losses });
  }
  const sittings = [...byId.values()].filter(({ losses }) => losses[1]).sort((a, b) => a.time - b.time);
  return sittings.map((sitting, at) => {
    let recent = sitting.losses;
    for (let back = at - 1; back >= 0 && recent[1] < WINDOW; back--)
      recent = together([recent, (sittings[back] as Sitting).losses]);
    return { ...sitting, recent };
  });
}

export type Trend =
  { verdict: "few" } | { verdict: "better" | "worse" | "level"; earlier: number; later: number };

/** The later half of the decisions against the earlier. Matches of one time cannot be put in order, so they stay together. */
export function trendOf(history: Sitting[]): Trend {
  const sittings = history.filter(({ first }) => first.dated);
  const all = together(sittings.map(({ losses }) => losses));
  let [cut, best, before] = [0, Number.POSITIVE_INFINITY, 0];
  for (const [at, { time, losses }] of sittings.entries()) {
    const offCentre = Math.abs(before - all[1] / 2);
    if (time !== sittings[at - 1]?.time && offCentre < best) [cut, best] = [at, offCentre];
    before += losses[1];
  }
  const half = (part: Sitting[]) => together(part.map(({ losses }) => losses));
  const [first, second] = [half(sittings.slice(0, cut)), half(sittings.slice(cut))];
  if (Math.min(first[1], second[1]) < ENOUGH_FOR_TREND) return { verdict: "few" };
  const [earlier, later] = [rateOf(first) ?? 0, rateOf(second) ?? 0];
  const isClear = Math.abs(later - earlier) > Math.hypot(marginOf(first), marginOf(second));
  return { verdict: isClear ? (later < earlier ? "better" : "worse") : "level", earlier, later };
}

/** Costliest first. */
export function byKind(games: OwnGame[], kinds: string[]): { kind: string; losses: Losses }[] {
  const sides = games.map(({ side }) => side);
  return kinds
    .map((kind) => ({
      kind,
      losses: together(sides.flatMap(({ losses }) => (losses[kind] ? [losses[kind]] : []))),
    }))
    .sort((a, b) => b.losses[0] - a.losses[0]);
}
