// When each drill card comes back. A card's position is kept with its game, which may since have been deleted.
import * as v from "valibot";
import { database, storageFailed } from "./database";
import { Format, type ValueOf } from "./format";
import { DURATION, fields, INTEGER, TIME } from "./schemas";

/** What the scheduler, FSRS, knows of how well a card is remembered. It refuses figures below these limits. */
const MEMORY = fields({
  phase: v.picklist(["learning", "learned", "relearning"]),
  /** In days. */
  stability: v.pipe(DURATION, v.minValue(0.001)),
  difficulty: v.pipe(DURATION, v.minValue(1)),
  tries: INTEGER,
  lapses: INTEGER,
  gradedAt: TIME,
});

export const CARD = new Format(
  [],
  fields({
    version: v.number(),
    /** It begins with the game's name and a slash. */
    id: v.string(),
    firstAnsweredAt: TIME,
    answeredAt: TIME,
    due: TIME,
    /** Null while no answer could be graded. */
    memory: v.nullable(MEMORY),
  }),
);

export type Schedule = ValueOf<typeof CARD>;

/** Schedules that the database would not take. They last as long as the page. */
const unstored = new Map<string, Schedule>();

/** Of two schedules of one card, the one that has seen the later answer. On a tie it is the one `here`. */
export const laterCard = (here: Schedule | undefined, brought: Schedule): Schedule =>
  here && here.answeredAt >= brought.answeredAt ? here : brought;

/** Those of every game. */
export async function listCards(): Promise<Schedule[]> {
  const values: unknown[] = await database()
    .then((db) => db.getAll("cards"))
    .catch(() => []);
  const byId = new Map(unstored);
  for (const stored of values.flatMap((value) => CARD.read(value) ?? []))
    byId.set(stored.id, laterCard(byId.get(stored.id), stored));
  return [...byId.values()];
}

/**
 * Stores the schedule that follows an answer, unless the card has had another since it was `dealt`, as in a
 * second tab. Gives the one that stands.
 */
export async function storeAnswer(dealt: Schedule | undefined, next: Schedule): Promise<Schedule> {
  try {
    const { store, done } = (await database()).transaction("cards", "readwrite");
    // A failure is reported by the request that met it.
    done.catch(() => undefined);
    const held = CARD.read(await store.get(next.id));
    if (held && laterCard(dealt, held) === held) return held;
    await Promise.all([store.put(next), done]);
    storageFailed.value = false;
  } catch {
    storageFailed.value = true;
    unstored.set(next.id, next);
  }
  return next;
}
