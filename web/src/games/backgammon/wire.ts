// Generated from Python's types and constants by `npm run wire`. Do not edit.
import type { GameRecord, Offer } from "../../core/wire";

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
export const LONGEST_MATCH = 25;

export type BackgammonMove =
  [number, number][] | ("roll" | "double" | "take" | "pass" | "accept" | "decline");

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
  stakes: StakesView | null;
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
 * On a turn that moves no checker, the move is one of `calls`.
 */
export type BackgammonMoves = {
  nodes: [number, number, number, boolean, number][][];
  forced: [number, number][] | null;
  calls: ("roll" | "double" | "take" | "pass" | "accept" | "decline")[];
};

/**
 * The best few plays, best first; a pass is one play with no steps. A review adds the one `played`.
 *
 * On a turn that moves no checker there are no plays, but the best `call`, and the figures of a `cube` turn.
 * `reasons` say why that call is the best.
 */
export type BackgammonAdvice = {
  plays: AdvisedPlay[];
  played: number | null;
  weakened: boolean;
  call: ("roll" | "double" | "take" | "pass" | "accept" | "decline") | null;
  cube: CubeAdvice | null;
  reasons: Reason[];
};

export type BackgammonMatch = Match;

/**
 * For the player on roll, after the best play or cube action. `match_win` is None outside a match.
 *
 * `advice` is the hint, where there is something to decide.
 */
export type BackgammonAnalysis = {
  equity: number;
  win: number;
  win_gammon: number;
  lose_gammon: number;
  match_win: number | null;
  advice: BackgammonAdvice | null;
  weakened: boolean;
};

/**
 * One of three: the `plays`, best first; the `cube` decision; or, with neither, the `position` itself.
 *
 * `settled` means that no other choice is as good within the intervals.
 */
export type BackgammonRollout = {
  plays: RolledPlay[];
  cube: RolledCube | null;
  position: RolledLine | null;
  settled: boolean;
};

export type BackgammonOptions = {
  setup?: Setup | null;
  match?: MatchOptions | null;
  transcript?: Transcript | null;
};

/**
 * Chances are the mover's, cubeless; wins include gammons. `loss` is the equity behind the best play.
 *
 * `reasons` say what the best play does that this one does not.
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
  reasons: Reason[];
};

/**
 * With no `owner` it is centred. `doubles` await an answer: a second is a beaver, a third a raccoon.
 */
export type Cube = {
  value: number;
  owner: (0 | 1) | null;
  doubles: number;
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
 * Equities and chances are the doubler's, with the present cube as 1. `double` and `take` are right.
 */
export type CubeAdvice = {
  no_double: number;
  double_take: number;
  double_pass: number;
  double: boolean;
  take: boolean;
  too_good: boolean;
  win: number;
  win_gammon: number;
  lose_gammon: number;
};

/**
 * Something that breaks a rule, and was read anyway. `game` and `line` count from 1.
 */
export type FileWarning = {
  game: number;
  line: number | null;
  code: string;
  message: string;
};

/**
 * A `length` of 0 is a money session. `cubeless` means that nobody could double.
 *
 * `after_crawford` means that the Crawford game came before the first of `games`, which no score shows.
 * `left` is the player who gave up the match after them.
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
  left: (0 | 1) | null;
  warnings: FileWarning[];
};

/**
 * `points` are as the file states them, and `score` is from before the game. An unfinished game has none.
 *
 * `cube_value` and `cube_owner` are from the start of the game. `crawford` says whether it is the Crawford
 * game, but only where the scores would give the wrong answer.
 */
export type MatchGame = {
  record: GameRecord<BackgammonShapes>;
  winner: (0 | 1) | null;
  points: number | null;
  score: [number, number];
  cube: CubeAction[];
  cube_value: number;
  cube_owner: (0 | 1) | null;
  crawford: boolean | null;
};

/**
 * A `length` of 0 is a session. `score` is from before this game, which may be the `crawford` game.
 */
export type MatchOptions = {
  length: number;
  score?: [number, number];
  crawford?: boolean;
  jacoby?: boolean;
};

/**
 * A `point` is in the mover's numbering. A `count` is the better play's, and `instead` the other's.
 */
export type Reason = {
  code:
    | "hits"
    | "hits_more"
    | "hits_farther"
    | "makes_point"
    | "keeps_point"
    | "makes_anchor"
    | "keeps_anchor"
    | "makes_prime"
    | "keeps_prime"
    | "escapes"
    | "steps_up"
    | "splits"
    | "shots"
    | "front_shots"
    | "blots"
    | "clears"
    | "in_play"
    | "breaks_contact"
    | "keeps_contact"
    | "bears_off"
    | "comes_home"
    | "crosses"
    | "flees"
    | "nothing_to_lose"
    | "race_double"
    | "race_wait"
    | "race_take"
    | "race_pass";
  values: {
    [k: string]: number;
  };
};

/**
 * `double` and `take` are right by these figures.
 */
export type RolledCube = {
  no_double: RolledLine;
  double_take: RolledLine;
  double_pass: number;
  double: boolean;
  take: boolean;
  too_good: boolean;
};

/**
 * For the player on roll. The 95% confidence interval reaches `margin` to either side of `equity`.
 */
export type RolledLine = {
  equity: number;
  margin: number | null;
  win: number;
  win_gammon: number;
  lose_gammon: number;
};

/**
 * `loss` is the equity behind the first play, and has an interval of its own.
 */
export type RolledPlay = {
  equity: number;
  margin: number | null;
  win: number;
  win_gammon: number;
  lose_gammon: number;
  move: [number, number][];
  text: string;
  loss: number;
  loss_margin: number | null;
};

/**
 * `checkers` give White, then Black. `seat` is on roll.
 */
export type Setup = {
  checkers: [number[], number[]];
  seat: 0 | 1;
};

/**
 * `worth` is what a single game, a gammon and a backgammon count now.
 *
 * `offers` has the losses, from 1 to 3, that each seat may offer. The last needs no answer.
 */
export type StakesView = {
  terms: Terms;
  cube: Cube | null;
  roller: 0 | 1;
  worth: number[];
  offer: Offer | null;
  offers: [number[], number[]];
};

export type Step = [number, number, number, boolean];

/**
 * What a game is played for. A `length` of 0 is a session. `crawford` means that this is that game.
 */
export type Terms = {
  length: number;
  score: [number, number];
  crawford: boolean;
  jacoby: boolean;
};

/**
 * The game is a file's, so it may break the cube's rules. It starts with this `cube`, or has none.
 */
export type Transcript = {
  cube?: number | null;
  owner?: (0 | 1) | null;
};
