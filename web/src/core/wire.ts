// Generated from the server's types by `npm run wire`. Do not edit.

export type Wire =
  | AcceptRound
  | Ack
  | Act
  | AdvisedPlay
  | AgreeToRestart
  | BackgammonAdvice
  | BackgammonMoves
  | BackgammonPlayed
  | BackgammonView
  | Chance
  | ChooseAnswer
  | ChooseRequest
  | Commit
  | CommitSalted
  | CramAdvice
  | CramMoves
  | CramPlayed
  | CramView
  | CreateRoomAnswer
  | CreateRoomRequest
  | CubeAction
  | DeclineRound
  | DiceInfo
  | DiceRestart
  | Draw
  | End
  | ExportAnswer
  | ExportRequest
  | Frame
  | Grade
  | Hello
  | HintAnswer
  | HintRequest
  | ImportAnswer
  | JoinAnswer
  | JoinRequest
  | Level
  | Match
  | MatchGame
  | Move
  | OfferRound
  | Outcome
  | OutlookAnswer
  | OutlookRequest
  | Ping
  | PlayMove
  | Pong
  | PositionAnswer
  | PositionRequest
  | Presence
  | PreviousRound
  | Problem
  | PuzzleAnswer
  | Refused
  | Region
  | Rename
  | ReplayAnswer
  | ReplayRequest
  | Resign
  | RestartConsent
  | Reveal
  | ReviewAnswer
  | ReviewRequest
  | RoomInfo
  | RoomPreview
  | RoundOffer
  | Snapshot
  | Step
  | StepAnswer
  | StepRequest
  | Try
  | Turn
  | Update
  | Verdict
  | Weakness
  | WithdrawOffer;
/**
 * @minItems 4
 * @maxItems 4
 */
export type Step = [number, number, number, boolean];
/**
 * Why a move may be below its level's documented strength.
 */
export type Weakness = "small_network" | "no_solver" | "warming_up" | "busy" | "cut_short";
export type Level = "easy" | "medium" | "hard";
export type Grade = "forced" | "best" | "good" | "doubtful" | "error" | "blunder" | "unproved";

export interface AcceptRound {
  type: "accept";
}
export interface Ack {
  type: "ack";
  id: string;
  version: number;
}
/**
 * `id` is unique for the seat, and `version` is the room's as the sender knows it.
 */
export interface Act {
  type: "act";
  id: string;
  version: number;
  act:
    | PlayMove
    | Commit
    | CommitSalted
    | AgreeToRestart
    | Reveal
    | Resign
    | OfferRound
    | AcceptRound
    | DeclineRound
    | WithdrawOffer
    | Rename;
}
export interface PlayMove {
  type: "move";
  move: unknown;
}
export interface Commit {
  type: "commit";
  commitment: string;
}
/**
 * A first commitment in a round that a restore has brought round again.
 */
export interface CommitSalted {
  type: "commit_salted";
  salt: string;
  commitment: string;
}
/**
 * Consent to go on with fresh chains from the present position, which `at` actions lead to.
 */
export interface AgreeToRestart {
  type: "restart";
  at: number;
  salt: string;
  commitment: string;
}
export interface Reveal {
  type: "reveal";
  link: string;
}
export interface Resign {
  type: "resign";
}
export interface OfferRound {
  type: "offer";
  options: unknown;
}
export interface DeclineRound {
  type: "decline";
}
export interface WithdrawOffer {
  type: "withdraw";
}
export interface Rename {
  type: "rename";
  name: string;
}
/**
 * Chances are the mover's, cubeless; wins include gammons. `loss` is the equity behind the best play.
 */
export interface AdvisedPlay {
  move: [number, number][];
  text: string;
  steps: Step[];
  equity: number;
  loss: number;
  win: number;
  win_gammon: number;
  lose_gammon: number;
}
/**
 * The best few plays, best first; a pass is one play with no steps. A review adds the one `played`.
 */
export interface BackgammonAdvice {
  plays: AdvisedPlay[];
  played: number | null;
  weakened: boolean;
}
/**
 * The turn as a graph, from node 0. An edge is (source, target, die, hit, next node).
 *
 * A node with no edges is a finished play. `forced` is the move when there is no choice; empty for a pass.
 */
export interface BackgammonMoves {
  nodes: [number, number, number, boolean, number][][];
  forced: [number, number][] | null;
}
export interface BackgammonPlayed {
  text: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  dice: [number, number];
  steps: Step[];
}
/**
 * `checkers` and `pips` give White, then Black. So do `dice` in the opening throw.
 */
export interface BackgammonView {
  /**
   * @minItems 2
   * @maxItems 2
   */
  checkers: [number[], number[]];
  /**
   * @minItems 2
   * @maxItems 2
   */
  pips: [number, number];
  dice: [number, number] | null;
  opening: boolean;
  race: boolean;
}
/**
 * Dice were thrown, or squares drawn.
 */
export interface Chance {
  values: number[];
  type: "chance";
}
export interface ChooseAnswer {
  move: unknown;
  weakened: boolean;
  weakness: Weakness | null;
}
export interface ChooseRequest {
  state: string;
  level: Level;
}
/**
 * `winning` has the moves proved to win, which is all of them if `complete`.
 *
 * Where it is empty, `best_try` is the move to make: one that is not proved to lose, or else a trap.
 */
export interface CramAdvice {
  won: boolean | null;
  winning: [[number, number], [number, number]][];
  complete: boolean;
  regions: Region[];
  played: [[number, number], [number, number]] | null;
  best_try: [[number, number], [number, number]] | null;
}
export interface Region {
  squares: [number, number][];
  nimber: number | null;
}
export interface CramMoves {
  dominoes: [[number, number], [number, number]][];
}
export interface CramPlayed {
  text: string;
}
/**
 * `dominoes` are in the order laid, from the seat `first`. No domino fits on a `dead` square.
 */
export interface CramView {
  rows: number;
  columns: number;
  first: 0 | 1;
  blocked: [number, number][];
  dominoes: [[number, number], [number, number]][];
  dead: [number, number][];
}
export interface CreateRoomAnswer {
  invite: string;
}
export interface CreateRoomRequest {
  token: string;
  game: string;
  options: unknown;
  name: string;
}
/**
 * It came after the first `at` actions of the record. `value` is the cube's, if the double is taken.
 *
 * A beaver is a double that answers a double.
 */
export interface CubeAction {
  at: number;
  seat: 0 | 1;
  kind: "double" | "take" | "drop";
  value: number;
}
/**
 * `commitments` and `salts` are each seat's, up to any restart. `revealed` is for the draw awaited.
 */
export interface DiceInfo {
  nonce: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  commitments: [string[], string[]];
  /**
   * @minItems 2
   * @maxItems 2
   */
  revealed: [boolean, boolean];
  /**
   * @minItems 2
   * @maxItems 2
   */
  salts: [string, string];
  restarts: DiceRestart[];
  /**
   * @minItems 2
   * @maxItems 2
   */
  agreed: [RestartConsent | null, RestartConsent | null];
}
/**
 * Fresh chains, agreed on after `at` actions, which serve from the draw numbered `draw`.
 */
export interface DiceRestart {
  at: number;
  draw: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  salts: [string, string];
  /**
   * @minItems 2
   * @maxItems 2
   */
  commitments: [string[], string[]];
}
export interface RestartConsent {
  at: number;
  salt: string;
  commitment: string;
}
/**
 * Chance must give `count` numbers from 1 to `sides`. `seat` asks for them, if anybody has to.
 */
export interface Draw {
  seat: (0 | 1) | null;
  count: number;
  sides: number;
  distinct: boolean;
  kind: "draw";
}
/**
 * The game ends early, for stated points: a resignation, or a cube dropped in an imported match.
 */
export interface End {
  winner: 0 | 1;
  points: number;
  reason: "resign" | "drop";
  type: "end";
}
/**
 * `lost` has a code for each thing that the format cannot hold.
 */
export interface ExportAnswer {
  text: string;
  lost: string[];
}
/**
 * One of the two: a record with its players' names, or a match as `import` gave it.
 *
 * Where the match's first games are left out, `earlier_scores` has the score before each of them.
 */
export interface ExportRequest {
  format: string;
  record: {
    [k: string]: unknown;
  };
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: [string, string];
  match: {
    [k: string]: unknown;
  } | null;
  earlier_scores: [number, number][];
}
/**
 * `view`, `played` and `moves` have the game's own shapes. `played` is the move that led here.
 */
export interface Frame {
  state: string;
  status: Turn | Draw | Outcome;
  view: unknown;
  played: unknown;
  moves: unknown;
}
/**
 * A player must move.
 */
export interface Turn {
  seat: 0 | 1;
  kind: "turn";
}
/**
 * The game is over.
 */
export interface Outcome {
  winner: 0 | 1;
  points: number;
  reason: string;
  kind: "over";
}
/**
 * `tab` names one page load. `resume` marks a reconnection that the player did not ask for.
 *
 * `epoch` is the one in the browser's latest snapshot.
 */
export interface Hello {
  type: "hello";
  token: string;
  tab: string;
  resume: boolean;
  epoch: number;
}
export interface HintAnswer {
  advice: unknown;
}
export interface HintRequest {
  state: string;
}
export interface ImportAnswer {
  match: Match;
}
/**
 * A `length` of 0 is a money session. `cubeless` means that nobody could double.
 *
 * `after_crawford` means that the Crawford game came before the first of `games`, which no score shows.
 */
export interface Match {
  /**
   * @minItems 2
   * @maxItems 2
   */
  players: [string, string];
  length: number;
  games: MatchGame[];
  crawford: boolean;
  jacoby: boolean;
  date: string | null;
  cubeless: boolean;
  after_crawford: boolean;
}
/**
 * `points` are as the file states them, and `score` is from before the game. An unfinished game has none.
 *
 * `record` is in its JSON form. `cube_value` and `cube_owner` are from the start of the game.
 */
export interface MatchGame {
  record: unknown;
  winner: (0 | 1) | null;
  points: number | null;
  /**
   * @minItems 2
   * @maxItems 2
   */
  score: [number, number];
  cube: CubeAction[];
  cube_value: number;
  cube_owner: (0 | 1) | null;
}
export interface JoinAnswer {
  seat: 0 | 1;
}
export interface JoinRequest {
  token: string;
  name: string;
}
/**
 * A player's whole turn, in the game's own form.
 */
export interface Move {
  move: unknown;
  type: "move";
}
/**
 * The seat from which Hard is sure to win, where the game is solved.
 */
export interface OutlookAnswer {
  winner: (0 | 1) | null;
}
export interface OutlookRequest {
  options: unknown;
}
export interface Ping {
  type: "ping";
}
export interface Pong {
  type: "pong";
}
/**
 * `ids` are by their names, the one for links first. `swapped` is `record` with the seats exchanged.
 */
export interface PositionAnswer {
  ids: {
    [k: string]: string;
  };
  record: unknown;
  swapped: unknown;
}
/**
 * One of the two: a state, or a position's id as a player pasted it.
 */
export interface PositionRequest {
  state: string | null;
  text: string | null;
}
export interface Presence {
  type: "presence";
  /**
   * @minItems 2
   * @maxItems 2
   */
  present: [boolean, boolean];
}
/**
 * A game that ended while this seat's offer of the present round was open.
 */
export interface PreviousRound {
  nonce: string;
  record: unknown;
  frames: Frame[];
}
/**
 * The body of every refusal. Pages word the `code`; `message` is English, for programmers.
 *
 * `game` and `line` say where a match file is at fault, if that is known. For a file or a position's id,
 * `reason` tells a code's causes apart if it has several, and `values` are what its sentence needs.
 */
export interface Problem {
  code: string;
  message: string;
  game: number | null;
  line: number | null;
  reason: string | null;
  values: {
    [k: string]: string | number;
  } | null;
}
/**
 * Seat 0 is to move at the end of `record`, and can win. `tries` has every legal move.
 */
export interface PuzzleAnswer {
  record: unknown;
  tries: Try[];
}
/**
 * A legal move in a puzzle, and a reply that beats it. A winning move has none.
 */
export interface Try {
  move: unknown;
  refutation: unknown;
}
export interface Refused {
  type: "refused";
  id: string | null;
  code: string;
  message: string;
}
export interface ReplayAnswer {
  frames: Frame[];
}
export interface ReplayRequest {
  record: unknown;
}
export interface ReviewAnswer {
  verdict: Verdict;
}
/**
 * A move, judged for its mover. A figure is None where it is unknown, or the game has no such thing.
 *
 * `loss` and `luck` are in equity. `before` and `after` are the chances of winning, with the best move and
 * with the one played. `advice` is what a hint would have said, with the move played added.
 */
export interface Verdict {
  grade: Grade;
  loss: number | null;
  luck: number | null;
  before: number | null;
  after: number | null;
  advice: unknown;
}
/**
 * One move of a game, and the state from which it was played.
 */
export interface ReviewRequest {
  state: string;
  move: unknown;
}
export interface RoomInfo {
  version: number;
  round: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: [string, string];
  joined: boolean;
  offer: RoundOffer | null;
  dice: DiceInfo;
}
export interface RoundOffer {
  seat: 0 | 1;
  options: unknown;
}
/**
 * `origin` is what invites start with, or null for the page's own.
 */
export interface RoomPreview {
  game: string;
  options: unknown;
  /**
   * @minItems 2
   * @maxItems 2
   */
  names: [string, string];
  full: boolean;
  origin: string | null;
}
export interface Snapshot {
  type: "snapshot";
  seat: 0 | 1;
  room: RoomInfo;
  record: unknown;
  frames: Frame[];
  links: [string, string][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  present: [boolean, boolean];
  epoch: number;
  previous: PreviousRound | null;
}
export interface StepAnswer {
  frame: Frame;
}
export interface StepRequest {
  state: string;
  action: unknown;
}
/**
 * One stored change. `ack` is the act's id, for its sender only.
 */
export interface Update {
  type: "update";
  room: RoomInfo;
  action: Chance | Move | End | null;
  frame: Frame | null;
  links: [string, string] | null;
  ack: string | null;
}
