// How a deck stands at one moment, and which of its cards to ask.
import type { Schedule } from "../../core/storage/cards";
import { startOfDay } from "./schedule";

export const NEW_A_DAY = 10;

export type Schedules = ReadonlyMap<string, Schedule>;

/** What the player has asked for beyond the day's own cards. */
export interface Extra {
  /** The day's limit on new cards. */
  newCards?: number;
  /** Cards that were missed before this time are asked without waiting. */
  missedBefore?: number;
}

export interface Standing<Card> {
  /** The cards to ask now: those that are due, the longest overdue first, and then the day's new ones. */
  queue: Card[];
  due: number;
  unseen: number;
  learned: number;
  /** Missed, and not due again yet. */
  missed: number;
  /** How many were first answered today. */
  begunToday: number;
  /** When the first of those that are not due will be. */
  nextDue: number | null;
}

const isMissed = ({ memory }: Schedule): boolean => !!memory && memory.phase !== "learned";

/** `cards` is in the order of learning. A schedule whose card has gone counts for nothing. */
export function standingOf<Card extends { id: string }>(
  cards: Card[],
  schedules: Schedules,
  now: number,
  { newCards = NEW_A_DAY, missedBefore = 0 }: Extra = {},
): Standing<Card> {
  const unseen = cards.filter(({ id }) => !schedules.has(id));
  const seen = cards
    .flatMap((card) => {
      const schedule = schedules.get(card.id);
      return schedule ? { ...schedule, card } : [];
    })
    .sort((a, b) => a.due - b.due);
  const isDue = (one: Schedule) => one.due <= now || (isMissed(one) && one.answeredAt < missedBefore);
  const [due, waiting] = [seen.filter(isDue), seen.filter((one) => !isDue(one))];
  const today = startOfDay(now);
  const begunToday = seen.filter(({ firstAnsweredAt }) => startOfDay(firstAnsweredAt) === today).length;
  return {
    queue: [...due.map(({ card }) => card), ...unseen.slice(0, Math.max(0, newCards - begunToday))],
    due: due.length,
    unseen: unseen.length,
    learned: seen.filter(({ memory }) => memory?.phase === "learned").length,
    missed: waiting.filter(isMissed).length,
    begunToday,
    nextDue: waiting[0]?.due ?? null,
  };
}
