import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import sample from "../../../../tests/samples/finished-v1.json";
import { newRecord } from "../../core/record";
import { type Finished, localDay } from "../../core/storage/history";
import { scoring as backgammon } from "../../games/backgammon/scoring";
import { scoring as cram } from "../../games/cram/scoring";
import { boardsOf, figuresOf, newRecords, winsInARow } from "./figures";
import { figureText } from "./format";
import { matchFiguresOf } from "./matchFigures";

beforeAll(() => void vi.stubEnv("TZ", "America/New_York"));
afterAll(() => void vi.unstubAllEnvs());

const TODAY = "2026-06-10";
const LOSS = { outcome: { winner: 1, points: 1, reason: "win" } } as const;
let made = 0;

/** A clean win at 6×6 Cram, finished at a local time. */
function game(changes: Partial<Finished> = {}, time = `${TODAY}T12:00`): Finished {
  const finishedAt = new Date(time).getTime() + made++;
  const usual = { record: newRecord("cram", {}), turns: [8, 7], playedMs: 60_000, levelsUsed: ["medium"] };
  return {
    ...sample,
    ...usual,
    id: String(made),
    finishedAt,
    day: localDay(finishedAt),
    ...changes,
  } as Finished;
}

const onBoard = (rows: number, columns: number) => ({ record: newRecord("cram", { rows, columns }) });
const figures = (...log: Finished[]) => figuresOf(log, cram, "6×6", TODAY);
const NO_RECORDS = { fastest: null, fewest: null, score: null };
const NOTHING = { played: 0, wins: 0, winRate: null, ...NO_RECORDS, currentStreak: 0, bestStreak: 0 };

test("counts start at 0, and other figures have no value", () => expect(figures()).toEqual(NOTHING));

test("each record is the best of the wins, and fewest moves counts the winner's turns", () => {
  const asGuest = game({ mode: "room", you: 1, ...LOSS, turns: [7, 6], playedMs: 90_000 });
  const quickLoss = game({ ...LOSS, turns: [1, 1], playedMs: 1, levelsUsed: ["hard"] });
  const log = [game(), asGuest, quickLoss, game(LOSS)];
  expect(figures(...log)).toMatchObject({
    played: 4,
    wins: 2,
    winRate: 0.5,
    fastest: 60,
    fewest: 6,
    score: 72,
  });
});

test.each<Partial<Finished>>([
  { aids: ["hint"] },
  { aids: ["takeBack"] },
  { aids: ["ownDice"] },
  { outcome: { winner: 0, points: 1, reason: "resign" } },
])("a win with %j counts but sets no record", (changes) => {
  expect(figures(game(changes))).toMatchObject({ played: 1, wins: 1, ...NO_RECORDS });
});

test("a win of unknown length is not the fastest", () => {
  expect(figures(game({ playedMs: 0 }))).toMatchObject({ fastest: null, fewest: 8 });
});

test("a two-player game feeds only the streak", () => {
  expect(figures(game({ mode: "local", you: null }))).toEqual({
    ...NOTHING,
    currentStreak: 1,
    bestStreak: 1,
  });
});

test("a game from a set-up position does not count", () => {
  expect(figures(game({ record: newRecord("cram", { blocked: [[0, 0]] }) }))).toEqual(NOTHING);
  const setUp = game({ record: newRecord("backgammon", { setup: {} }) });
  expect(figuresOf([setUp], backgammon, "", TODAY)).toEqual(NOTHING);
});

test("backgammon scores the points of the win", () => {
  const gammon = game({
    record: newRecord("backgammon", {}),
    outcome: { winner: 0, points: 2, reason: "gammon" },
  });
  expect(figuresOf([gammon], backgammon, "", TODAY).score).toBe(2);
});

test.each<[Partial<Finished>, number]>([
  [{ levelsUsed: ["easy"] }, 36],
  [{ levelsUsed: ["hard"] }, 108],
  [{ levelsUsed: ["hard", "medium"] }, 72],
  [{ mode: "room", levelsUsed: [] }, 72],
  [
    {
      record: {
        ...newRecord("cram", { scattered: true }),
        actions: [{ type: "chance", values: [1, 2, 3, 9] }],
      },
    },
    64,
  ],
])("Cram scores %j as %i", (changes, score) => expect(figures(game(changes)).score).toBe(score));

test("Cram's records are kept for each board, whichever way it lies", () => {
  const log = [game(), game(onBoard(5, 7)), game({ ...onBoard(7, 5), playedMs: 5000 })];
  expect(boardsOf(log, cram)).toEqual(["5×7", "6×6"]);
  expect(figures(...log)).toMatchObject({ played: 3, fastest: 60, score: 72 });
  expect(figuresOf(log, cram, "5×7", TODAY)).toMatchObject({ played: 3, fastest: 5, score: 70 });
});

test("a later game that set no record does not put its board before one that has some", () => {
  const resigned = game({ ...onBoard(5, 5), outcome: { winner: 1, points: 1, reason: "resign" } });
  const hinted = game({ ...onBoard(7, 7), aids: ["hint"] });
  expect(boardsOf([game(), resigned, hinted], cram)).toEqual(["6×6", "7×7", "5×5"]);
});

test("a record is new only if it beats the games before it", () => {
  const log = [game(), game(), game({ turns: [7, 6] }), game(LOSS, "2026-06-11T09:00")];
  expect(log.map((each) => Object.fromEntries(newRecords(log, cram, each)))).toEqual([
    { fastest: 60, fewest: 8, score: 72 },
    {},
    { fewest: 7 },
    { bestStreak: 2 },
  ]);
});

test("times read as a clock does", () => {
  expect([null, 7, 754, 3605].map((time) => figureText("fastest", time))).toEqual([
    "—",
    "0:07",
    "12:34",
    "1:00:05",
  ]);
});

describe("streaks in New York", () => {
  test("the clocks do change", () => {
    const offsets = ["2026-10-31T00:10", "2026-11-01T23:50"].map((time) =>
      new Date(time).getTimezoneOffset(),
    );
    expect(offsets).toEqual([240, 300]);
  });

  test.each([
    ["across the long day", ["2026-10-31T00:10", "2026-11-01T23:50"], "2026-11-01", 2, 2],
    ["across the short day", ["2026-03-08T00:10", "2026-03-09T00:05"], "2026-03-09", 2, 2],
    ["the first game ever", ["2026-06-10T08:00"], "2026-06-10", 1, 1],
    ["a second that day", ["2026-06-10T08:00", "2026-06-10T23:59"], "2026-06-10", 1, 1],
    ["on the day after", ["2026-12-31T23:00", "2027-01-01T01:00"], "2027-01-02", 2, 2],
    ["two days after", ["2026-12-31T23:00", "2027-01-01T01:00"], "2027-01-03", 0, 2],
    ["after a gap", ["2026-06-07T08:00", "2026-06-08T08:00", "2026-06-10T08:00"], "2026-06-10", 1, 2],
  ])("%s", (_, times, today, currentStreak, bestStreak) => {
    const log = times.map((time) => game({}, time));
    expect(figuresOf(log, cram, "", today)).toMatchObject({ currentStreak, bestStreak });
  });
});

test("wins in a row start again at a loss, and pass over a game between two players", () => {
  const log = [game(), game(LOSS), game(), game({ mode: "local", you: null, ...LOSS }), game(), game()];
  expect(log.map((each) => winsInARow(log, cram, each))).toEqual([1, 0, 1, 0, 2, 3]);
});

describe("matches", () => {
  const inMatch = (match: object, changes: Partial<Finished> = {}) =>
    game({
      match: { id: "m", number: 1, length: 5, score: [1, 0], over: false, winner: null, ...match },
      ...changes,
    });

  test("feed the streak and none of the other figures", () =>
    expect(figuresOf([inMatch({})], cram, "6×6", TODAY)).toMatchObject({
      played: 0,
      wins: 0,
      fewest: null,
      currentStreak: 1,
    }));

  test("count once they are over, and have a PR from the reviewed games without hints", () => {
    const log = [
      inMatch({}, { errors: { lost: 0.3, decisions: 10 } }),
      inMatch({ over: true, winner: 0 }, { errors: { lost: 0.1, decisions: 30 } }),
      inMatch({ over: true, winner: 1 }, { aids: ["hint"], errors: { lost: 0, decisions: 60 } }),
      inMatch({ over: true, winner: 0, length: 0 }),
      inMatch({ over: true, winner: 0 }, { you: null }),
      game(),
    ];
    expect(matchFiguresOf(log)).toEqual({
      played: 2,
      won: 1,
      pr: 5,
      estimated: false,
      reviewed: 2,
      games: 3,
    });
    const rough = inMatch({}, { errors: { lost: 0.1, decisions: 10, onDevice: true } });
    expect(matchFiguresOf([...log, rough]).estimated).toBe(true);
  });
});
