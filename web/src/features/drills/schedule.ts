// When a card comes back after an answer. ts-fsrs decides; this file only speaks its language.
import { type CardInput, createEmptyCard, fsrs, Rating, State } from "ts-fsrs";
import { CARD, type Schedule } from "../../core/storage/cards";

type Memory = NonNullable<Schedule["memory"]>;

// With one step, a card that is right at first sight waits for days, and only a miss comes back soon.
const scheduler = fsrs({
  learning_steps: ["10m"],
  relearning_steps: ["10m"],
  maximum_interval: 365,
  enable_fuzz: true,
});

const STATES = { learning: State.Learning, learned: State.Review, relearning: State.Relearning };

/** The local midnight that begins the day `days` after that of `time`. */
export function startOfDay(time: number, days = 0): number {
  const date = new Date(time);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

function cardOf(memory: Memory | null, now: number): CardInput {
  const empty = createEmptyCard(now);
  if (!memory) return empty;
  const { phase, stability, difficulty, tries, lapses, gradedAt } = memory;
  // The scheduler refuses a grade from the future, which a wrong clock can leave.
  const last_review = Math.min(gradedAt, now);
  return { ...empty, state: STATES[phase], stability, difficulty, reps: tries, lapses, last_review };
}

function graded(before: Memory | null, right: boolean, now: number): Pick<Schedule, "due" | "memory"> {
  const { card } = scheduler.next(cardOf(before, now), now, right ? Rating.Good : Rating.Again);
  const { state, stability, difficulty, reps, lapses } = card;
  const phase = state === State.Review ? "learned" : state === State.Learning ? "learning" : "relearning";
  return {
    // A day's cards are all there in the morning, at whatever hour they were last answered.
    due: phase === "learned" ? startOfDay(now, card.scheduled_days) : card.due.getTime(),
    memory: { phase, stability, difficulty, tries: reps, lapses, gradedAt: now },
  };
}

/** An answer that is neither right nor wrong only puts the card off until tomorrow. */
export function scheduleAfter(
  id: string,
  before: Schedule | undefined,
  right: boolean | null,
  now: number,
): Schedule {
  const memory = before?.memory ?? null;
  return {
    ...before,
    version: CARD.version,
    id,
    firstAnsweredAt: before?.firstAnsweredAt ?? now,
    // It must rise even if the clock goes back, since it tells which of two schedules is the later.
    answeredAt: Math.max(now, (before?.answeredAt ?? 0) + 1),
    ...(right === null ? { due: startOfDay(now, 1), memory } : graded(memory, right, now)),
  };
}
