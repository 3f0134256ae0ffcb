// A game of the library, whether it was played here or came from a file.
import { type Finished, findFinished } from "../../core/storage/history";
import { type Filed, filed, placeInFile } from "../../core/storage/matches";
import type { GameRecord } from "../../core/wire";
import type { Origin } from "../sharing/props";
import { matchFiles } from "./matchFiles";

export type PastGame = { id: string; record: GameRecord } & (
  | { logged: Finished }
  | { entry: Filed; origin: Origin; logged?: undefined }
);

export async function findPastGame(id: string): Promise<PastGame | undefined> {
  const place = placeInFile(id);
  if (!place) {
    const logged = await findFinished(id);
    return logged && { id: logged.id, record: logged.record, logged };
  }
  const [entry, file] = await Promise.all([filed.get(place.matchId), matchFiles.get(place.matchId)]);
  const [played, record] = [file?.match.games[place.at], file?.match.records[place.at]];
  return entry && file && played && record && { id, record, entry, origin: { match: file.match, played } };
}
