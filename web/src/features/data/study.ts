// The part of a backup that is for study: matches from files, reviews and the drills' schedules.
import type { IDBPTransaction } from "idb";
import * as v from "valibot";
import { sameJson } from "../../core/record";
import { CARD, laterCard, listCards } from "../../core/storage/cards";
import { FINISHED, type Finished, listFinished } from "../../core/storage/history";
import { FILED, type Filed, filed, gameIdsOf } from "../../core/storage/matches";
import { DIGEST, digests, REVIEW, reviews } from "../../core/storage/reviews";
import { findGame, GAMES } from "../../games/registry";
import { errorsIn, hashOf } from "../library/keptReviews";
import { MATCH_FILE, matchFiles } from "../library/matchFiles";
import { holds, type Prints, playedHere, printerFor } from "../library/sameness";

const MATCH = v.pipe(
  v.object({ entry: FILED.schema, file: MATCH_FILE.schema }),
  v.check(
    ({ entry, file: { id, match } }) =>
      !!findGame(entry.game) &&
      entry.id === id &&
      /^file-\w+$/.test(id) &&
      [match.games, match.records].every(({ length }) => length === entry.games.length),
  ),
);

/** An export from before these existed has none. */
export const STUDY = {
  matches: v.optional(v.array(MATCH), []),
  reviews: v.optional(v.array(REVIEW.schema), []),
  digests: v.optional(v.array(DIGEST.schema), []),
  cards: v.optional(v.array(CARD.schema), []),
};

type Study = v.InferOutput<v.ObjectSchema<typeof STUDY, undefined>>;
type Writing = IDBPTransaction<unknown, string[], "readwrite">;

export const STUDY_STORES = [filed.name, matchFiles.name, reviews.name, digests.name, "cards"];

export async function collectStudy(): Promise<Study> {
  const files = new Map((await matchFiles.all()).map((file) => [file.id, file]));
  const matches = (await filed.all()).flatMap((entry) => {
    const file = files.get(entry.id);
    return file ? { entry, file } : [];
  });
  return { matches, reviews: await reviews.all(), digests: await digests.all(), cards: await listCards() };
}

/**
 * What the player played here or in the backup, so that a file of it is not kept as well.
 * A two-player game has no "you": only its file can give progress and cards, so that stays.
 */
export async function playedInEither(history: Finished[]): Promise<Prints[]> {
  const ofEachGame = GAMES.filter(({ formats }) => formats).map(async (game) => {
    const log = [
      ...(await listFinished(game.name)),
      ...history.filter(({ record }) => record.game === game.name),
    ].filter(({ you }) => you !== null);
    return playedHere([...new Map(log.map((past) => [past.id, past])).values()], await printerFor(game));
  });
  return (await Promise.all(ofEachGame)).flat();
}

/** `heir` is a longer copy, which keeps the reviews of the games that it has in the same place. */
async function remove(transaction: Writing, entry: Filed, heir?: Study["matches"][number]): Promise<void> {
  for (const { name } of [filed, matchFiles]) await transaction.objectStore(name).delete(entry.id);
  for (const [at, id] of gameIdsOf(entry).entries()) {
    const record = heir?.file.match.records[at];
    const of = record && hashOf(record);
    for (const { name } of [reviews, digests]) {
      const store = transaction.objectStore(name);
      const held = await store.get(id);
      await store.delete(id);
      if (of && held?.of === of) await store.put({ ...held, id: gameIdsOf(heir.entry)[at] });
    }
  }
}

/** Gives how many were added, and the ids of the games that are now the same here as in the backup. */
async function mergeMatches(transaction: Writing, brought: Study["matches"], played: Prints[]) {
  const entries = transaction.objectStore(filed.name);
  let here = (await entries.getAll()).flatMap((stored) => FILED.read(stored) ?? []);
  const wasPlayed = (entry: Filed) => played.some((match) => holds(match, entry));
  for (const entry of here.filter(wasPlayed)) await remove(transaction, entry);
  const shared: string[] = [];
  let added = 0;
  for (const { entry, file } of brought) {
    if (wasPlayed(entry)) continue;
    const held = here.find((other) => holds(other, entry));
    if (!held) {
      const shorter = here.filter((other) => other.id === entry.id || holds(entry, other));
      for (const other of shorter) await remove(transaction, other, { entry, file });
      await transaction.objectStore(matchFiles.name).put(file);
      await entries.put(entry);
      here = [...here.filter((other) => !shorter.includes(other)), entry];
      added++;
    }
    if (!held || (held.id === entry.id && sameJson(held.games, entry.games)))
      shared.push(...gameIdsOf(entry));
  }
  return { added, shared };
}

/** A whole review here stands, unless this device judged it and a server judged the one that is brought. */
async function mergeReviews(transaction: Writing, study: Study, games: Set<IDBValidKey>): Promise<number> {
  const brought = new Map(study.digests.map((digest) => [digest.id, digest]));
  let added = 0;
  for (const review of study.reviews.filter(({ id }) => games.has(id))) {
    const [held, digest] = [
      REVIEW.read(await transaction.objectStore(reviews.name).get(review.id)),
      brought.get(review.id),
    ];
    if (held && !(digest && (!held.whole || (held.onDevice && !review.onDevice)))) continue;
    await transaction.objectStore(reviews.name).put(review);
    if (!digest) continue;
    await transaction.objectStore(digests.name).put(digest);
    const stored = await transaction.objectStore("history").get(digest.id);
    const logged = FINISHED.read(stored);
    const errors = logged && errorsIn(logged, digest);
    if (errors) await transaction.objectStore("history").put({ ...stored, errors });
    added++;
  }
  return added;
}

/** A backup may name a card by its game and action. Here each goes by its position. */
function cardsByPosition({ cards, digests }: Study): Study["cards"] {
  const ids = new Map<string, string>(
    digests.flatMap(({ game, id, sides }) =>
      sides.flatMap(({ mistakes }) =>
        mistakes.map(([at, , , , position]) => [`${game}/${id}/${at}`, `${game}/${position}`] as const),
      ),
    ),
  );
  return cards.map((card) => ({ ...card, id: ids.get(card.id) ?? card.id }));
}

async function mergeCards(transaction: Writing, brought: Study["cards"]): Promise<number> {
  const store = transaction.objectStore("cards");
  let added = 0;
  for (const card of brought) {
    if (laterCard(CARD.read(await store.get(card.id)), card) !== card) continue;
    await store.put(card);
    added++;
  }
  return added;
}

/** `logged` are the ids of the games that were played here, those of the backup included. */
export async function mergeStudy(
  transaction: Writing,
  study: Study,
  logged: Set<IDBValidKey>,
  played: Prints[],
) {
  const { added, shared } = await mergeMatches(transaction, study.matches, played);
  return {
    matches: added,
    reviews: await mergeReviews(transaction, study, new Set([...logged, ...shared])),
    cards: await mergeCards(transaction, cardsByPosition(study)),
  };
}
