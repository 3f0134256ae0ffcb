// The dialogs that take a position or a game elsewhere. They are fetched when first opened.
import type { GameModule } from "../games/module";
import type { GameRecord } from "../record";
import { WaitingDialog } from "../shell/Loading";
import { lazy } from "../shell/lazy";
import type { Names } from "../storage/save";
import type { Match, MatchGame } from "../wire";

export interface PositionProps {
  game: GameModule;
  /** A frame's `state`. */
  state: string;
  onClose(): void;
}

/** The imported match that a game is from. It has what a record lacks: the cube, the score and the date. */
export interface Origin {
  match: Match;
  played: MatchGame;
}

export interface ExportProps {
  game: GameModule;
  record: GameRecord;
  names: Names;
  origin?: Origin | undefined;
  onClose(): void;
}

const how = { texts: ["files" as const], section: true, Waiting: WaitingDialog };

export const PositionDialog = lazy<PositionProps>(
  async () => (await import("./Position")).PositionDialog,
  how,
);
export const PlayFromHereDialog = lazy<PositionProps>(
  async () => (await import("./PlayFromHere")).PlayFromHereDialog,
  how,
);
export const ExportDialog = lazy<ExportProps>(async () => (await import("./Export")).ExportDialog, how);
