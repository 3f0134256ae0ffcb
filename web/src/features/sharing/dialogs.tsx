// The dialogs that take a position or a game elsewhere. They are fetched when first opened.
import { t } from "../../core/messages";
import { isOver, lastFrame } from "../../core/record";
import type { MenuDialog } from "../../table/contract/command";
import type { TableState } from "../../table/contract/game";
import { WaitingDialog } from "../../ui/Loading";
import { lazy } from "../../ui/lazy";
import type { ExportProps, PositionProps } from "./props";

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

export function positionEntry({ game, frame, progress }: TableState): MenuDialog[] {
  const dialog = (onClose: () => void) => (
    <PositionDialog game={game} state={frame.state} onClose={onClose} />
  );
  return isOver(progress) || !game.sharesPositions
    ? []
    : [{ label: t("play.position"), icon: "share", dialog }];
}

export function exportEntry({ game, progress, names, match }: TableState): MenuDialog[] {
  if (match && game.formats) {
    const { status } = lastFrame(progress.frames);
    if (match.number === 1 && (status.kind !== "over" || status.reason === "leave")) return [];
    const whole = (onClose: () => void) => (
      <ExportDialog game={game} whole={{ logged: match.id }} names={names} onClose={onClose} />
    );
    return [{ label: t("match.export"), icon: "download", dialog: whole }];
  }
  const dialog = (onClose: () => void) => (
    <ExportDialog game={game} record={progress.record} names={names} onClose={onClose} />
  );
  return isOver(progress) && game.formats ? [{ label: t("play.export"), icon: "download", dialog }] : [];
}
