// Whether two copies are of one match. Formats differ in names, seats and dates, so it is the plays that tell.
import { sameJson } from "../../core/record";
import { shortHash } from "../../core/shortHash";
import type { Finished } from "../../core/storage/history";
import { type Filed, nameKey } from "../../core/storage/matches";
import type { GameRecord, Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { pastAddress } from "../../ui/pastAddress";

type Print = Filed["games"][number];

/** A match that was played here has only its games. */
export type Prints = Pick<Filed, "games"> & Partial<Pick<Filed, "players" | "length" | "score">>;

/** Two different matches may well have fewer plays than this in common. */
const TELLING_PLAYS = 10;

const playsOf = (games: Print[]) => games.reduce((sum, { plays }) => sum + plays, 0);

const termsOf = ({ players, length, score }: Prints) => [
  players?.map(nameKey).sort(),
  length,
  score?.toSorted(),
];

export type Printer = (record: GameRecord, winner: Seat | null) => Print;

export async function printerFor(game: GameModule): Promise<Printer> {
  const identity = await game.identity?.();
  return (record, winner) => {
    const plays = identity?.playsIn(record) ?? record.actions;
    const opening = plays.length >= TELLING_PLAYS && { opening: shortHash(plays.slice(0, TELLING_PLAYS)) };
    return { print: shortHash(plays), plays: plays.length, ...opening, winner };
  };
}

/** Each match of one game's log, and each single game, with its address. */
export function playedHere(log: Finished[], printOf: Printer): (Prints & { href: string })[] {
  const byAddress = new Map<string, Print[]>();
  for (const { id, match, record, outcome } of log) {
    const href = pastAddress(record.game, match ? { match: match.id } : { game: id });
    byAddress.set(href, [...(byAddress.get(href) ?? []), printOf(record, outcome.winner)]);
  }
  return [...byAddress].map(([href, games]) => ({ href, games }));
}

/** A game that was cut short is told by how it began. */
function covers(held: Print, game: Print): boolean {
  if (game.winner !== null) return held.print === game.print && held.winner !== null;
  return (
    held.print === game.print || (!!game.opening && held.opening === game.opening && held.plays > game.plays)
  );
}

/** `whole` has all that `part` has. A last game that had hardly begun is taken on trust. */
export function holds(whole: Prints, part: Prints): boolean {
  const has = (game: Print) => whole.games.some((held) => covers(held, game));
  const begun = part.games.filter(({ plays }) => plays);
  const last = begun.at(-1);
  const wentOn =
    last?.winner === null && !last.opening && !has(last) && playsOf(whole.games) > playsOf(begun);
  const games = wentOn ? begun.slice(0, -1) : begun;
  if (!games.every(has)) return false;
  if (playsOf(games) >= TELLING_PLAYS) return true;
  if (wentOn) return false;
  return whole.players ? sameJson(termsOf(whole), termsOf(part)) : games.length > 0;
}
