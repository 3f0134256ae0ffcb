// The contract between the table and a game: what each is handed by the other.
import type { ComponentChildren, ComponentType } from "preact";
import type { MessageKey } from "../../core/messages";
import type { GameName } from "../../core/messages/games";
import type { Frame, Seat, Shapes } from "../../core/record";
import type { Names } from "../../core/storage/save";
import type { Toggle } from "../../core/storage/settings";
import type { Draw, Outcome } from "../../core/wire";
import type { IconName } from "../../ui/Icon";
import type { Sound } from "../../ui/sound";
import type { Progress, Session } from "../session/session";
import type { Chapter } from "./guide";
import type { LessonStep } from "./lesson";
import type { Scoring } from "./scoring";

export type GamePageName = "import" | "position" | "history" | "lesson" | "puzzle" | "dice";

export interface Command {
  label: string;
  icon: IconName;
  run(): void;
  disabled?: boolean;
}

/** A menu entry that opens a dialog. */
export interface MenuDialog extends Pick<Command, "label" | "icon"> {
  dialog(onClose: () => void): ComponentChildren;
}

/** What differs from one mode of play to another. */
export interface TableMode {
  title: string;
  /** Tables of one kind remember together which way up the board is. By default, each address is a kind. */
  kind?: string;
  names: Names;
  /** The seat of the one person at this device; null where two share it. */
  you: Seat | null;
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
  takeBack?: Command | undefined;
  /** Present where hints are allowed. Marks the game as aided, and is false if that failed. */
  noteHint?(): Promise<boolean>;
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
  hint?: { card: ComponentChildren; toggle(): void };
  flip(): void;
  /** Asks the server why a move that is not among the legal ones is refused, and tells the player. */
  explain(move: S["move"]): void;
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
  explanation(): string[];
  /** The advice for a player who cannot see the board. */
  spoken(advised: Advised<S>): string;
  /** Puts back a half-made turn that the picked move does not continue, and says so. */
  makeWay?(table: TableState<S>, advised: Advised<S>): void;
  /** What makes the picked move, if there is one to make. */
  maker(table: TableState<S>, advised: Advised<S>): (() => void) | null;
}

export interface OptionsProps<S extends Shapes = Shapes> {
  options: S["options"];
  onChange(options: S["options"]): void;
  /** What to call each seat, where the players may choose who starts. */
  names: Names | null;
}

/** The server's advice on a position, in the game's own shape, and which of its moves to show. */
export interface Advised<S extends Shapes = Shapes> {
  advice: S["advice"];
  pick: number;
}

export interface ExportFormat {
  /** The server's name for it, which is also its files' extension. */
  format: string;
  label: MessageKey;
  detail: MessageKey;
}

/** All that the rest of the page knows about a game. Its texts are the messages under its name. */
export interface GameModule<S extends Shapes = Shapes> {
  name: GameName;
  /** The board and its buttons, inside a `Layout`. */
  Play(props: { table: TableState<S> }): ComponentChildren;
  /** A still board, for the pages that lead to the game. */
  Art: ComponentType;
  /** The sign by which a player finds their own pieces. */
  SeatMark: ComponentType<{ seat: Seat }>;
  /** The new-game dialog's fields, where there is anything to choose. */
  OptionsForm?(props: OptionsProps<S>): ComponentChildren;
  /** Complete options, from whatever was remembered. */
  options(remembered: unknown): S["options"];
  /** The options in a few words, for a player who is asked to agree to them. */
  optionsText(options: S["options"]): string;
  /** The last of `frames`, untouchable. It marks the move that led there, or advice on the move to come. */
  Still(props: { frames: Frame<S>[]; near: Seat; advised?: Advised<S> | undefined }): ComponentChildren;
  coaching(): Promise<Coaching<S>>;
  scoring: Scoring<S>;
  speech: Speech<S>;
  pages: GamePageName[];
  /** The guide's own chapters, from `guide/chapters`, which only the build runs. Help comes with a guide. */
  guide?(): Promise<Chapter[]>;
  lesson?(): Promise<LessonStep<S>[]>;
  /** Where there is a daily puzzle: the move that led to `frame`, as the puzzle lists it. */
  puzzleMove?(frame: Frame<S>): unknown;
  toggles: Toggle[];
  /** The match-file formats that a game can be exported in. */
  exports: ExportFormat[];
  takesBack: boolean;
  flips: boolean;
  /** The pause, in ms, before each visible part of another player's action. The last part completes it. */
  waits(next: Frame<S>): number[];
  /** Whether the draw that `frame` waits for is one die from each seat, rather than one seat's roll. */
  throwsOneEach?(frame: Frame<S>): boolean;
  /** For checking a room's server: the draw was one that the game makes, and the board shows what was drawn. */
  showsDraw(before: Frame<S>, draw: Draw, values: number[], after: Frame<S>): boolean;
  /** A move as the move list gives it. */
  moveText(played: S["played"]): string;
  /** Where each seat numbers the board its own way: a move in the other seat's numbers. */
  moveTextOpposite?(played: S["played"]): string;
  /** How a game ended, after who won it. */
  resultText(outcome: Outcome): string;
}
