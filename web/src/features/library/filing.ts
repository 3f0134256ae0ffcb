// Puts a match from a file into the library, unless it is there already, and takes one out.
import { shortHash } from "../../core/shortHash";
import { listFinished, localDay } from "../../core/storage/history";
import { FILED, type Filed, filed, gameIdsOf, listFiled } from "../../core/storage/matches";
import { digests, forgetReview, noteChange } from "../../core/storage/reviews";
import type { GameModule } from "../../table/contract/game";
import type { Imported } from "../../table/contract/match";
import { pastAddress } from "../../ui/pastAddress";
import { forgetWaiting, reviewSoon, setStopped } from "./background";
import { hashOf } from "./keptReviews";
import { MATCH_FILE, matchFiles } from "./matchFiles";
import { holds, playedHere, printerFor } from "./sameness";

/** "longer" has replaced a copy with fewer games. */
export interface Filing {
  fate: "added" | "longer" | "known";
  href: string;
}

function scoreAfter({ games }: Imported): Filed["score"] {
  const last = games.at(-1);
  const score: Filed["score"] = last ? [...last.score] : [0, 0];
  if (last && last.winner !== null) score[last.winner] += last.points ?? 0;
  return score;
}

/** Noon, so that the day is the same after a journey. */
const noonOf = (day: string | null): number => Date.parse(`${day}T12:00`);

function whenOf({ date }: Imported): Pick<Filed, "time" | "dated"> {
  const dated = !Number.isNaN(noonOf(date));
  return { time: noonOf(dated ? date : localDay(Date.now())), dated };
}

async function store(entry: Filed, match: Imported): Promise<void> {
  const ids = gameIdsOf(entry);
  for (const [at, id] of ids.entries()) {
    const [digest, record] = [await digests.get(id), match.records[at]];
    if (digest && digest.of !== (record && hashOf(record))) await forgetReview(id);
  }
  // The list comes last, so that it never names a match that is not there.
  await matchFiles.put({ version: MATCH_FILE.version, id: entry.id, match });
  await filed.put(entry);
  reviewSoon(entry.game, ids);
  setStopped(false);
  noteChange();
}

/** For a batch of files: the log is read once. */
export async function openFiling(game: GameModule) {
  const printOf = await printerFor(game);
  const played = playedHere(await listFinished(game.name), printOf);
  const addressOf = ({ id }: Filed) => pastAddress(game.name, { match: id });

  return async (match: Imported, fileName: string): Promise<Filing> => {
    const { players, length } = match;
    const games = match.games.map(({ record, winner }) => printOf(record, winner));
    const score = scoreAfter(match);
    const brought = { games, players, length, score };
    const library = await listFiled(game.name);
    const known = [...played, ...library.map((entry) => ({ ...entry, href: addressOf(entry) }))].find(
      (held) => holds(held, brought),
    );
    if (known) return { fate: "known", href: known.href };
    const [shorter, ...others] = library.filter((held) => holds(brought, held));
    for (const other of others) await deleteMatch(other);
    const id = shorter?.id ?? `file-${shortHash(brought)}`;
    const entry = { version: FILED.version, id, game: game.name, fileName, ...whenOf(match), ...brought };
    await store(entry, match);
    return { fate: shorter ? "longer" : "added", href: addressOf(entry) };
  };
}

export async function deleteMatch(entry: Filed): Promise<void> {
  const ids = gameIdsOf(entry);
  forgetWaiting(ids);
  await filed.delete(entry.id);
  await matchFiles.delete(entry.id);
  for (const id of ids) await forgetReview(id);
  noteChange();
}
