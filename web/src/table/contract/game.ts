// The contract between the table and a game: what each is handed by the other.
import type { ComponentChildren, ComponentType } from "preact";
import type { MessageKey } from "../../core/messages";
import type { GameName } from "../../core/messages/games";
import type { EndedBy, Shapes } from "../../core/record";
import type { Names } from "../../core/storage/save";
import type { PlaceInMatch } from "../../core/storage/series";
import type { Toggle } from "../../core/storage/settings";
import type { Draw, Frame, GameRecord, Outcome, Seat } from "../../core/wire";
import type { LabelledToggle } from "../../ui/SettingsDialog";
import type { Sound } from "../../ui/sound";
import type { Progress, Session } from "../session/session";
import type { Analysis } from "./analysis";
import type { Calls } from "./calls";
import type { Command, MenuDialog } from "./command";
import type { Drills } from "./drills";
import type { Chapter } from "./guide";
import type { Laboratory } from "./laboratory";
import type { LessonStep } from "./lesson";
import type { GameOptions } from "./options";
import type { Scoring } from "./scoring";
import type { Tutoring } from "./tutoring";

/** How a mode goes on with a match, where the game on the board is part of one. */
export interface MatchMode extends PlaceInMatch {
  next(): void;
  leave(seat: Seat): void;
}

/** What differs from one mode of play to another. */
export interface TableMode {
  title: string;
  /** Tables of one kind remember together which way up the board is. By default, each address is a kind. */
  kind?: string;
  names: Names;
  /** The seat of the one person at this device; null where two share it. */
  you: Seat | null;
  /** The person here has no seat, and so none of the game's buttons. */
  watching?: boolean;
  /** Takes the place of the way back to the game's page. */
  back?: (() => void) | undefined;
  /** A player's time, where there is a clock. */
  clock?(seat: Seat): ComponentChildren;
  /** What ended a game that its frames show as given up, if its loser did not. */
  endedBy?: EndedBy | null | undefined;
  /** A control in the top bar. */
  badge?: ComponentChildren;
  /** A word on how a player is, beside their name. */
  seatNote?(seat: Seat): ComponentChildren;
  /** What the status line says while the other side acts. */
  waiting?: string;
  /** Why nobody can move just now, if so. */
  held?: string | undefined;
  /** Something to answer, above the board. */
  banner?: ComponentChildren;
  /** Takes the place of the game's own buttons. */
  instead?: Command | undefined;
  cannotResign?: boolean;
  /** This game's id in the log of finished games. */
  logId?: string;
  /** In a room: its invite, by which a game's review leads back to it. */
  invite?: string;
  /** Starts the next game. */
  again: Command;
  /** Starts another game like this one, with no questions. */
  rematch?: Command;
  takeBack?: Command | undefined;
  match?: MatchMode | undefined;
  /** Present where hints are allowed. Marks the game as aided, and is false if that failed. */
  noteHint?(): Promise<boolean>;
  /** Something of the mode's own that follows the table, and takes up no room. */
  beside?(table: TableState): ComponentChildren;
  menu: Command[];
  /** The ways to take this position or game elsewhere. */
  sharing(table: TableState): MenuDialog[];
  /** What the result card says under the result. */
  Afterword?: ComponentType<{ table: TableState }>;
}

/** A game in progress as the screen shows it now, which may be a beat behind the session. */
export interface TableState<S extends Shapes = Shapes> extends TableMode {
  game: GameModule<S>;
  session: Session<S>;
  progress: Progress<S>;
  /** The frames shown so far; `frame` is the last of them. */
  frames: Frame<S>[];
  frame: Frame<S>;
  /** Another player's action, of which `beat` parts are showing. */
  arriving: { frame: Frame<S>; beat: number } | null;
  actor: Seat | null;
  /** The actor is a person at this device. */
  yours: boolean;
  /** That person can act at this moment. */
  active: boolean;
  /** The seat at the bottom of the screen. */
  near: Seat;
  /** The hint to draw on the board. */
  advised?: Advised<S> | undefined;
  hint?: { card: ComponentChildren; toggle(): void; show(advised: Advised<S>): void };
  /** In a match, what the result says in place of the game's own words. Nobody wins a level session. */
  ending?: { headline: string; winner: Seat | null; how: string; score: string } | undefined;
  /** The way out of a match that is not over. */
  leaving?: MenuDialog | undefined;
  /** Shows the other player's turn at once, if it is being played back. */
  skip(): void;
  flip(): void;
  /** Asks the server why a move that is not among the legal ones is refused, and tells the player that, or else `ifLegal`. */
  explain(move: S["move"], ifLegal?: string): void;
}

export interface ResignProps<S extends Shapes = Shapes> {
  table: TableState<S>;
  /** Whoever opened the dialog. */
  seat: Seat;
  title: string;
  onClose(): void;
}

/** What a game says, and how it sounds, to a player who is not looking at the board. */
export interface Speech<S extends Shapes> {
  /** The move or the draw that led from `before` to `frame`; empty if there is nothing to tell. */
  event(table: TableState<S>, before: Frame<S>, frame: Frame<S>): string;
  /** The whole position, a line at a time. */
  position(table: TableState<S>): string[];
  sound(frame: Frame<S>): Sound | null;
  /** The board's own shortcuts, each with what it does. */
  keys(): [key: string, does: string][];
}

export interface PanelProps<S extends Shapes = Shapes> extends Advised<S> {
  onPick(pick: number): void;
}

/** How a game words its advice and acts on it. It is loaded on demand, and needs the "coach" texts. */
export interface Coaching<S extends Shapes = Shapes> {
  Panel(props: PanelProps<S>): ComponentChildren;
  /** How to read the panel's figures, in paragraphs. */
  explanation(advice: S["advice"]): string[];
  /** What the best move does that the one `played` does not, in a sentence; empty where no fact tells. */
  why(advice: S["advice"]): string;
  /** The advice for a player who cannot see the board. */
  spoken(advised: Advised<S>): string;
  /** Puts back a half-made turn that the picked move does not continue, and says so. */
  makeWay?(table: TableState<S>, advised: Advised<S>): void;
  /** What makes the picked move, if there is one to make. */
  maker(table: TableState<S>, advised: Advised<S>): (() => void) | null;
  tutoring?: Tutoring<S>;
}

/** The server's advice on a position, in the game's own shape, and which of its moves to show. */
export interface Advised<S extends Shapes = Shapes> {
  advice: S["advice"];
  pick: number;
}

/** For a game that is played with two six-sided dice. */
export interface Dice<S extends Shapes> {
  /** The toggle by which a player throws real dice and enters them. */
  own: Toggle;
  /** Whether the draw that `frame` waits for is one die from each seat, rather than one seat's roll. */
  throwsOneEach(frame: Frame<S>): boolean;
  /** Whether that roll can change nothing, so that nobody need throw it. */
  isIdle(frame: Frame<S>): boolean;
}

export interface MatchFormat {
  /** The server's name for it, which is also its files' extension. */
  format: string;
  label: MessageKey;
  detail: MessageKey;
}

/** All that the rest of the page knows about a game. `ASKED_TEXTS` lists the texts that it must have. */
export interface GameModule<S extends Shapes = Shapes> {
  name: GameName;
  /** The board and its buttons, inside a `Layout`. */
  Play(props: { table: TableState<S> }): ComponentChildren;
  /** A still board, for the pages that lead to the game. */
  Art: ComponentType;
  /** The sign by which a player finds their own pieces. */
  SeatMark: ComponentType<{ seat: Seat }>;
  /** The last of `frames`, untouchable. It marks the move that led there, or advice on the move to come. */
  Still(props: { frames: Frame<S>[]; near: Seat; advised?: Advised<S> | undefined }): ComponentChildren;
  scoring: Scoring<S>;
  speech: Speech<S>;
  /** The pause, in ms, before each visible part of another player's action. The last part completes it. */
  waits(next: Frame<S>): number[];
  /** A move as the move list gives it. */
  moveText(played: S["played"]): string;
  /** How a game ended, after who won it. */
  resultText(outcome: Outcome): string;

  // The rest are extras. The page leaves out what a game lacks.
  options?: GameOptions<S>;
  toggles?: LabelledToggle[];
  /** Its draws before the first move only lay out the board, so no player would mind losing them. */
  drawsItsBoard?: boolean;
  takesBack?: boolean;
  flips?: boolean;
  /** How a seat stands, in a few words, for a review. */
  standing?(frame: Frame<S>, seat: Seat): string;
  /** Where each seat numbers the board its own way: a move in the other seat's numbers. */
  moveTextOpposite?(played: S["played"]): string;
  /**
   * For checking a room's server: this draw was due, and the board shows it.
   * A game with draws must have it, or every one counts as unfair.
   */
  showsDraw?(before: Frame<S>, draw: Draw, values: number[], after: Frame<S>): boolean;
  dice?: Dice<S>;
  /** For hints, and for going through past games. */
  coaching?(): Promise<Coaching<S>>;
  /** The kinds of position that its verdicts name. A game that has some has a PR, and a page of progress. */
  kinds?: string[];
  /** It needs the "drills" texts. */
  drills?(): Promise<Drills>;
  /** It needs the "analysis" texts. */
  analysis?(): Promise<Analysis>;
  /** It needs the "lab" texts. */
  lab?(): Promise<Laboratory>;
  /** The guide's own chapters, from `guide/chapters`, which only the build runs. Help comes with a guide. */
  guide?(): Promise<Chapter[]>;
  lesson?(): Promise<LessonStep<S>[]>;
  /** Where there is a daily puzzle: the move that led to `frame`, as the puzzle lists it. */
  puzzleMove?(frame: Frame<S>): S["move"] | undefined;
  /** The server reads and writes its positions, so they can be shared and played from. */
  sharesPositions?: boolean;
  /** The match files that the server writes. A game that has some can also import them. */
  formats?: MatchFormat[];
  /** With `formats`: what gives a game's moves, or a choice in it, the same way whichever file it came from. */
  identity?(): Promise<{
    playsIn(record: GameRecord): string[];
    decisionIn(frame: Frame<S>, seat: Seat): unknown;
  }>;
  /** The module for a game of a match, which needs the "match" texts. Only that one has the three below. */
  inMatch?(): Promise<GameModule<S>>;
  calls?: Calls;
  /** What sets this game apart from the others of its match, in a word; empty if nothing does. */
  termsText?(frame: Frame<S>): string;
  Resign?(props: ResignProps<S>): ComponentChildren;
}
