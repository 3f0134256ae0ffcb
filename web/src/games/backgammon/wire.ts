// Generated from Python's types and constants by `npm run wire`. Do not edit.
import type { GameRecord } from "../../core/wire";

export type BackgammonShapes = {
  options: BackgammonOptions;
  move: BackgammonMove;
  view: BackgammonView;
  played: BackgammonPlayed;
  moves: BackgammonMoves;
  advice: BackgammonAdvice;
  match: BackgammonMatch;
};

export const OFF = 0;
export const BAR = 25;
export const CHECKERS = 15;
export const MOST_HOPS = 5;

export type BackgammonMove = [number, number][];

/**
 * `checkers` and `pips` give White, then Black. So do `dice` in the opening throw.
 *
 * `dice_to_play` has a number for each step that the mover's roll gives, the highest first.
 * `stuck` means that no roll could move a checker of the player whose turn it is.
 */
export type BackgammonView = {
  checkers: [number[], number[]];
  pips: [number, number];
  dice: [number, number] | null;
  opening: boolean;
  race: boolean;
  dice_to_play: number[];
  stuck: boolean;
};

export type BackgammonPlayed = {
  text: string;
  dice: [number, number];
  steps: Step[];
};

/**
 * The turn as a graph, from node 0. An edge is (source, target, die, hit, next node).
 *
 * A node with no edges is a finished play. `forced` is the move when there is no choice; empty for a pass.
 */
export type BackgammonMoves = {
  nodes: [number, number, number, boolean, number][][];
  forced: [number, number][] | null;
};

/**
 * The best few plays, best first; a pass is one play with no steps. A review adds the one `played`.
 */
export type BackgammonAdvice = {
  plays: AdvisedPlay[];
  played: number | null;
  weakened: boolean;
};

export type BackgammonMatch = Match;

export type BackgammonOptions = {
  setup?: Setup | null;
};

/**
 * Chances are the mover's, cubeless; wins include gammons. `loss` is the equity behind the best play.
 */
export type AdvisedPlay = {
  move: [number, number][];
  text: string;
  steps: Step[];
  equity: number;
  loss: number;
  win: number;
  win_gammon: number;
  lose_gammon: number;
};

/**
 * It came after the first `at` actions of the record. `value` is the cube's, if the double is taken.
 *
 * A beaver is a double that answers a double.
 */
export type CubeAction = {
  at: number;
  seat: 0 | 1;
  kind: "double" | "take" | "drop";
  value: number;
};

/**
 * A `length` of 0 is a money session. `cubeless` means that nobody could double.
 *
 * `after_crawford` means that the Crawford game came before the first of `games`, which no score shows.
 */
export type Match = {
  players: [string, string];
  length: number;
  games: MatchGame[];
  crawford: boolean;
  jacoby: boolean;
  date: string | null;
  cubeless: boolean;
  after_crawford: boolean;
};

/**
 * `points` are as the file states them, and `score` is from before the game. An unfinished game has none.
 *
 * `cube_value` and `cube_owner` are from the start of the game.
 */
export type MatchGame = {
  record: GameRecord<BackgammonShapes>;
  winner: (0 | 1) | null;
  points: number | null;
  score: [number, number];
  cube: CubeAction[];
  cube_value: number;
  cube_owner: (0 | 1) | null;
};

/**
 * `checkers` give White, then Black. `seat` is on roll.
 */
export type Setup = {
  checkers: [number[], number[]];
  seat: 0 | 1;
};

export type Step = [number, number, number, boolean];
