import { describe, expect, test } from "vitest";
import sample from "../../../../tests/samples/card-v1.json";
import { CARD, laterCard } from "../../core/storage/cards";
import { NEW_A_DAY, standingOf } from "./queue";
import { scheduleAfter, startOfDay } from "./schedule";

const MINUTE = 60_000;
const EVENING = new Date(2027, 2, 1, 21, 30).getTime();
const daysUntil = ({ due, answeredAt }) => Math.round((due - startOfDay(answeredAt)) / (24 * 60 * MINUTE));

/** The schedule after each answer, each given as soon as the card is due. */
function answered(...answers) {
  const schedules = [];
  for (const right of answers) {
    const last = schedules.at(-1);
    schedules.push(scheduleAfter("card", last, right, last?.due ?? EVENING));
  }
  return schedules;
}

describe("a schedule", () => {
  test("waits ever longer after right answers, up to about a year, and is due from the start of its day", () => {
    const schedules = answered(...Array(8).fill(true));
    const days = schedules.map(daysUntil);
    expect(days[0]).toBe(2);
    expect(days.slice(1, 4).every((wait, at) => wait > 2 * days[at])).toBe(true);
    expect(Math.max(...days)).toBeLessThan(370);
    expect(schedules.map(({ due }) => due)).toEqual(schedules.map(({ due }) => startOfDay(due)));
  });

  test("brings a miss back in ten minutes, and then sooner than before it", () => {
    const [, , known, missed, again] = answered(true, true, true, false, true);
    expect(missed.due - missed.answeredAt).toBe(10 * MINUTE);
    expect(missed.memory).toMatchObject({ phase: "relearning", tries: 4, lapses: 1 });
    expect(daysUntil(again)).toBeLessThan(daysUntil(known) / 4);
    expect(again.firstAnsweredAt).toBe(EVENING);
  });

  test("is only put off until tomorrow by an answer with no proof", () => {
    const [unseen, known, unproved] = answered(null, true, null);
    expect([unseen.memory, unproved.memory]).toEqual([null, known.memory]);
    expect([unseen, known, unproved].map(daysUntil)).toEqual([1, 2, 1]);
  });

  test("goes on when the clock has gone back, and still counts as the later", () => {
    const [first] = answered(true);
    const second = scheduleAfter("card", first, false, startOfDay(EVENING, -30));
    expect([laterCard(first, second), laterCard(second, first)]).toEqual([second, second]);
  });

  test("can be stored after any answers, however many misses", () => {
    const schedules = answered(null, ...Array(40).fill(false), true, null, false, true);
    expect(schedules.map((schedule) => CARD.read(schedule))).toEqual(schedules);
  });

  test("opens whole from its frozen sample, and keeps unknown fields through an answer", () => {
    const stored = { ...sample, unknown: [1] };
    expect(CARD.read(stored)).toEqual(stored);
    const next = scheduleAfter(sample.id, CARD.read(stored), true, sample.due);
    expect(next).toMatchObject({ version: sample.version, unknown: [1], memory: { tries: 2 } });
  });

  test("is damaged if the scheduler could not go on from it", () =>
    expect(CARD.read({ ...sample, memory: { ...sample.memory, stability: 0 } })).toBeUndefined());
});

describe("a deck", () => {
  const cards = Array.from({ length: 25 }, (_, at) => ({ id: String(at) }));
  const asked = (...when) => standingOf(cards, ...when).queue.map(({ id }) => Number(id));
  /** The first evening's cards, a minute apart. Cards 3 and 7 are missed. */
  const schedules = new Map(
    cards
      .slice(0, NEW_A_DAY)
      .map(({ id }, at) => [id, scheduleAfter(id, undefined, at !== 3 && at !== 7, EVENING + at * MINUTE)]),
  );
  const after = EVENING + 10 * MINUTE;

  test("begins with its first ten cards", () =>
    expect(asked(new Map(), EVENING)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));

  test("then has nothing until a miss is due", () => {
    expect(standingOf(cards, schedules, after)).toEqual({
      queue: [],
      due: 0,
      unseen: 15,
      learned: 8,
      missed: 2,
      begunToday: 10,
      nextDue: EVENING + 13 * MINUTE,
    });
    expect(asked(schedules, EVENING + 13 * MINUTE)).toEqual([3]);
  });

  test("gives more new cards, or each miss once more, on request", () => {
    expect(asked(schedules, after, { newCards: 12 })).toEqual([10, 11]);
    expect(asked(schedules, after, { missedBefore: after })).toEqual([3, 7]);
    const missedAgain = new Map(schedules).set("3", scheduleAfter("3", schedules.get("3"), false, after));
    expect(asked(missedAgain, after, { missedBefore: after })).toEqual([7]);
  });

  test("asks what is due before the next day's new cards", () => {
    const fresh = [10, 11, 12, 13, 14, 15, 16, 17, 18, 19];
    expect(asked(schedules, startOfDay(EVENING, 1))).toEqual([3, 7, ...fresh]);
    expect(asked(schedules, startOfDay(EVENING, 2))).toEqual([3, 7, 0, 1, 2, 4, 5, 6, 8, 9, ...fresh]);
  });

  test("leaves out the schedules of cards that have gone", () =>
    expect(standingOf(cards.slice(8), schedules, after)).toMatchObject({
      learned: 2,
      missed: 0,
      begunToday: 2,
    }));
});
