// Generated from the server's types by `npm run wire`. Do not edit.

export type Wire =
  | BackgammonMoves
  | BackgammonPlayed
  | BackgammonView
  | Chance
  | ChooseAnswer
  | ChooseRequest
  | CramMoves
  | CramPlayed
  | CramView
  | Draw
  | End
  | Frame
  | Level
  | Move
  | Outcome
  | Problem
  | ReplayAnswer
  | ReplayRequest
  | Step
  | StepAnswer
  | StepRequest
  | Turn;
/**
 * @minItems 4
 * @maxItems 4
 */
export type Step = [number, number, number, boolean];
export type Level = "easy" | "medium" | "hard";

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
}
export interface ChooseRequest {
  state: string;
  level: Level;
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
 * A player's whole turn, in the game's own form.
 */
export interface Move {
  move: unknown;
  type: "move";
}
/**
 * The body of every refusal. Pages word the `code`; `message` is English, for programmers.
 */
export interface Problem {
  code: string;
  message: string;
}
export interface ReplayAnswer {
  frames: Frame[];
}
export interface ReplayRequest {
  record: unknown;
}
export interface StepAnswer {
  frame: Frame;
}
export interface StepRequest {
  state: string;
  action: unknown;
}
