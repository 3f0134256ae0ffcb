// A game's playing time as the page closes. IndexedDB is too slow for that moment, and localStorage is not.
// The note only bridges the gap until the game is next stored.
import * as v from "valibot";
import { Format } from "./format";
import { Item } from "./item";
import { DURATION, fields } from "./schemas";

const MOST_GAMES = 20;

/** Milliseconds by game id, oldest note first. */
const NOTES = new Format([], fields({ games: v.record(v.string(), v.fallback(DURATION, 0)) }));

const item = new Item("localStorage", "tablier.playingTime", NOTES);

export const notedTime = (id: string): number => item.read()?.games[id] ?? 0;

export function noteTime(id: string, playedMs: number): void {
  const notes = item.read();
  const others = Object.entries(notes?.games ?? {}).filter(([game]) => game !== id);
  item.write({ ...notes, games: Object.fromEntries([...others, [id, playedMs]].slice(-MOST_GAMES)) });
}
