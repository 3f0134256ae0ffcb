// A game's playing time as the page closes. IndexedDB is too slow for that moment, and localStorage is not.
// The note only bridges the gap until the game is next stored.
import { isObject } from "./save";

const KEY = "tablier.playingTime";
const VERSION = 1;
const MOST_GAMES = 20;

/** Milliseconds by game id, oldest note first. */
function readNotes(): [string, unknown][] {
  try {
    const { version, games } = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return version === VERSION && isObject(games) ? Object.entries(games) : [];
  } catch {
    return [];
  }
}

export function notedTime(id: string): number {
  const noted = readNotes().find(([game]) => game === id)?.[1];
  return typeof noted === "number" ? noted : 0;
}

export function noteTime(id: string, playedMs: number): void {
  const notes = [...readNotes().filter(([game]) => game !== id), [id, playedMs]].slice(-MOST_GAMES);
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, games: Object.fromEntries(notes) }));
  } catch {
    // Blocked or full: the time up to the last move stands.
  }
}
