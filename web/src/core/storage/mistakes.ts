// The reviewed games in which the player had a side, and what went wrong in them.
import { gameIdsOf, listFiled, ownSeat } from "./matches";
import { CUBE, type Digest, listDigests, MOVES, type Side } from "./reviews";

export interface OwnGame {
  digest: Digest;
  side: Side;
  time: number;
  /** False where `time` only says when its file was added. */
  dated: boolean;
  /** Null for a single game that was played here. */
  matchId: string | null;
  /** The player had help, so its figures would flatter. */
  aided: boolean;
}

export interface Mistake {
  /** A hash of its position. */
  id: string;
  gameId: string;
  /** The number of its action in the record. */
  at: number;
  /** "cube" or a kind of position; null in a game that has no kinds. */
  kind: string | null;
  /** Null where a proof judged it. */
  loss: number | null;
  time: number;
}

/** The grades that become cards. */
export const DRILLED = ["error", "blunder"];

export const isOfKind = (mistake: Mistake, kind: string): boolean =>
  kind === MOVES ? mistake.kind !== CUBE : mistake.kind === kind;

/** Oldest first. A game that was played here is not counted again for being in a file. */
export async function listOwnGames(game: string): Promise<OwnGame[]> {
  const [digests, filed] = await Promise.all([listDigests(game), listFiled(game)]);
  const playedHere = new Set(digests.flatMap(({ played }) => (played?.you !== null && played?.print) || []));
  const files = new Map(
    filed.flatMap((entry) => {
      const { id, time, dated, players, games } = entry;
      const source = { you: ownSeat(players), time, dated, matchId: id, aided: false };
      return gameIdsOf(entry)
        .filter((_, at) => !playedHere.has(games[at]?.print ?? ""))
        .map((gameId) => [gameId, source]);
    }),
  );
  const own = digests.flatMap((digest) => {
    const source = digest.played ? { ...digest.played, dated: true } : files.get(digest.id);
    if (!source || source.you === null) return [];
    const { you, time, dated, matchId, aided } = source;
    return { digest, side: digest.sides[you], time, dated, matchId, aided };
  });
  return own.sort((a, b) => a.time - b.time);
}

/** A position that came up again is listed once, by the game that was reviewed first. */
export function mistakesIn(games: OwnGame[], grades: readonly string[]): Mistake[] {
  const byPosition = new Map<string, Mistake>();
  for (const { digest, side, time } of games.toSorted((a, b) => a.digest.reviewedAt - b.digest.reviewedAt)) {
    for (const [at, grade, loss, kind, position] of side.mistakes) {
      if (grades.includes(grade) && !byPosition.has(position))
        byPosition.set(position, { id: position, gameId: digest.id, at, kind, loss, time });
    }
  }
  return [...byPosition.values()];
}

export const listMistakes = async (game: string): Promise<Mistake[]> =>
  mistakesIn(await listOwnGames(game), DRILLED);
