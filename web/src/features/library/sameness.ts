// Whether two copies are of one match. Formats differ in names, seats and dates, so it is the plays that tell.
import { sameJson } from "../../core/record";
import { type Filed, nameKey } from "../../core/storage/matches";

/** A match that was played here has only its games. */
export type Prints = Pick<Filed, "games"> & Partial<Pick<Filed, "players" | "length" | "score">>;

/** Two different matches may well have fewer plays than this in common. */
const TELLING_PLAYS = 10;

const playsOf = (games: Prints["games"]) => games.reduce((sum, { plays }) => sum + plays, 0);

const termsOf = ({ players, length, score }: Prints) => [
  players?.map(nameKey).sort(),
  length,
  score?.toSorted(),
];

/** `whole` has all that `part` has: each of its games, and of one that was cut short, a later state. */
export function holds(whole: Prints, part: Prints): boolean {
  const has = ({ print }: Prints["games"][number]) => whole.games.some((game) => game.print === print);
  const begun = part.games.filter(({ plays }) => plays);
  const last = begun.at(-1);
  const wentOn = last?.winner === null && !has(last) && playsOf(whole.games) > playsOf(begun);
  const games = wentOn ? begun.slice(0, -1) : begun;
  if (!games.every(has)) return false;
  if (playsOf(games) >= TELLING_PLAYS) return true;
  if (wentOn) return false;
  return whole.players ? sameJson(termsOf(whole), termsOf(part)) : games.length > 0;
}
