// The matches that came from files: only what a list needs, so that hundreds are read at once.
import * as v from "valibot";
import type { Seat } from "../wire";
import { Format, type ValueOf } from "./format";
import { NAMES, type Names } from "./save";
import { fields, INTEGER, pairOf, SEAT, TIME } from "./schemas";
import { settings } from "./settings";
import { Shelf } from "./shelf";

export const FILED = new Format(
  [],
  fields({
    version: v.number(),
    id: v.string(),
    game: v.string(),
    /** Empty if it was pasted. */
    fileName: v.string(),
    /** Noon of the file's date, or of the day when it was added if it is not `dated`. */
    time: TIME,
    dated: v.boolean(),
    players: NAMES,
    length: INTEGER,
    /** After its last game. */
    score: pairOf(INTEGER),
    /** `print` is a hash of a game's plays, `plays` counts them, and `opening` is a hash of the first few. */
    games: v.array(
      fields({
        print: v.string(),
        plays: INTEGER,
        opening: v.optional(v.string()),
        winner: v.nullable(SEAT),
      }),
    ),
  }),
);

export type Filed = ValueOf<typeof FILED>;

export const filed = new Shelf("matches", FILED);

export const listFiled = async (game: string): Promise<Filed[]> =>
  (await filed.all()).filter((match) => match.game === game);

const OF_A_FILE = /^(file-\w+)\.(\d+)$/;

export const gameIdsOf = ({ id, games }: Filed): string[] => games.map((_, at) => `${id}.${at + 1}`);

/** Null for a game that was played here. */
export function placeInFile(gameId: string): { matchId: string; at: number } | null {
  const [, matchId, number] = OF_A_FILE.exec(gameId) ?? [];
  return matchId ? { matchId, at: Number(number) - 1 } : null;
}

/** Sites differ in capitals and spaces, and systems in how they spell an accent. */
export const nameKey = (name: string): string =>
  name.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");

/** Null until the player has said. */
export const ownNames = (): string[] | null =>
  v.parse(v.fallback(v.nullable(v.array(v.string())), null), settings.value.ownNames);

/** Null unless just one of the two is the player's. */
export function ownSeat(players: Names): Seat | null {
  const own = ownNames()?.map(nameKey) ?? [];
  const [first, second] = players.map((name) => own.includes(nameKey(name)));
  return first === second ? null : first ? 0 : 1;
}
