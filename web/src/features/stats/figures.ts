// The eight figures, derived from one game's log.
import type { Finished } from "../../core/storage/history";
import type { Scoring } from "../../table/contract/scoring";

const DAY_MS = 86_400_000;

/** Null where there is nothing to show yet. */
export interface Figures {
  played: number;
  wins: number;
  winRate: number | null;
  fastest: number | null;
  fewest: number | null;
  score: number | null;
  currentStreak: number;
  bestStreak: number;
}

export type Figure = keyof Figures;

export const BOARD_RECORDS: Figure[] = ["fastest", "fewest", "score"];
const RECORDS: Figure[] = [...BOARD_RECORDS, "bestStreak"];

const isWin = ({ you, outcome }: Finished) => outcome.winner === you;

const setsRecords = (game: Finished) => isWin(game) && !game.aids.length && game.outcome.reason !== "resign";

const best = (values: number[], better: (a: number, b: number) => number) =>
  values.length ? values.reduce((a, b) => better(a, b)) : null;

/** A bare date is read as UTC, where no day is longer or shorter than another. */
const dayNumber = (day: string) => Date.parse(day) / DAY_MS;

function streaks(games: Finished[], today: string): Pick<Figures, "currentStreak" | "bestStreak"> {
  const days = [...new Set(games.map(({ day }) => dayNumber(day)))].filter(Number.isFinite);
  const runs = new Map<number, number>();
  for (const day of days.sort((a, b) => a - b)) runs.set(day, (runs.get(day - 1) ?? 0) + 1);
  const now = dayNumber(today);
  // A player who has flown west may have finished a game on what is now tomorrow.
  const currentStreak = runs.get(now + 1) ?? runs.get(now) ?? runs.get(now - 1) ?? 0;
  return { currentStreak, bestStreak: best([...runs.values()], Math.max) ?? 0 };
}

const counted = (log: Finished[], scoring: Scoring) =>
  log.filter(({ record, match }) => !match && !scoring.isSetUp(record));

/** A game of a match feeds the streak, and no other of these figures. */
const isPlayedInMatch = ({ match, outcome }: Finished) => !!match && outcome.reason !== "leave";

/** The boards on which records could have been set: first those that have some, and of each kind the latest. */
export function boardsOf(log: Finished[], scoring: Scoring): string[] {
  const own = counted(log, scoring).filter(({ you }) => you !== null);
  const ranked = [...own, ...own.filter(setsRecords)].reverse();
  return [...new Set(ranked.map(({ record }) => scoring.boardOf(record)))];
}

/** The three records are those of `board`; the other figures cover every board. */
export function figuresOf(log: Finished[], scoring: Scoring, board: string, today: string): Figures {
  const games = counted(log, scoring);
  const played = games.filter(({ you }) => you !== null).length;
  const wins = games.filter(isWin).length;
  const clean = games.filter((game) => setsRecords(game) && scoring.boardOf(game.record) === board);
  const times = clean.map(({ playedMs }) => playedMs).filter((ms) => ms > 0);
  // In whole seconds, as it is shown, so that a new record always looks like one.
  const seconds = times.map((ms) => Math.ceil(ms / 1000));
  const turns = clean.map(({ turns, outcome }) => turns[outcome.winner]);
  return {
    played,
    wins,
    winRate: played ? wins / played : null,
    fastest: best(seconds, Math.min),
    fewest: best(turns, Math.min),
    score: best(clean.map(scoring.score), Math.max),
    ...streaks([...games, ...log.filter(isPlayedInMatch)], today),
  };
}

/** The player's wins since their last loss, up to `game`; 0 unless that is a win. */
export function winsInARow(log: Finished[], scoring: Scoring, game: Finished): number {
  const own = counted(log, scoring)
    .filter(({ you, finishedAt }) => you !== null && finishedAt <= game.finishedAt)
    .sort((a, b) => a.finishedAt - b.finishedAt);
  return isWin(game) ? own.length - 1 - own.findLastIndex((each) => !isWin(each)) : 0;
}

/** The records that `game` set when it finished. A single day is no streak to celebrate. */
export function newRecords(log: Finished[], scoring: Scoring, game: Finished): [Figure, number][] {
  const earlier = log.filter(({ id, finishedAt }) => id !== game.id && finishedAt <= game.finishedAt);
  const board = scoring.boardOf(game.record);
  const before = figuresOf(earlier, scoring, board, game.day);
  const after = figuresOf([...earlier, game], scoring, board, game.day);
  return RECORDS.flatMap((figure): [Figure, number][] => {
    const value = after[figure];
    const isNews = value !== null && value !== before[figure] && (figure !== "bestStreak" || value > 1);
    return isNews ? [[figure, value]] : [];
  });
}
