// The date of the last daily puzzle that this browser solved, for each game.
import { isDay, isObject } from "./save";

const KEY = "tablier.puzzles";
const VERSION = 1;

export type Solved = Record<string, string>;

export const isSolved = (value: unknown): value is Solved =>
  isObject(value) && Object.values(value).every(isDay);

export function lastSolved(): Solved {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return isObject(stored) && stored.version === VERSION && isSolved(stored.solved) ? stored.solved : {};
  } catch {
    return {};
  }
}

export const wasSolved = (game: string, date: string): boolean => lastSolved()[game] === date;

export function rememberSolved(game: string, date: string): void {
  try {
    localStorage.setItem(
      KEY,
      JSON.stringify({ version: VERSION, solved: { ...lastSolved(), [game]: date } }),
    );
  } catch {
    // Without storage, the puzzle is simply offered afresh.
  }
}
