import { useState } from "preact/hooks";
import { ExportDialog, PositionDialog } from "../files/dialogs";
import { t } from "../messages";
import { isOver } from "../record";
import { Dialog } from "../shell/Dialog";
import { SettingsDialog } from "../shell/SettingsDialog";
import { KeyboardDialog } from "./AccessTools";
import { LocalSession } from "./localSession";
import { MenuButton } from "./MenuButton";
import { MoveList } from "./MoveList";
import type { Command, Table } from "./table";

type Opened = "moves" | "position" | "export" | "settings" | "keyboard" | "resign";

function ResignDialog({ table, onClose }: { table: Table; onClose(): void }) {
  const seat = table.you ?? table.actor ?? 0;
  return (
    <Dialog
      title={
        table.you === null ? t("play.resign.titleOf", { name: table.names[seat] }) : t("play.resign.title")
      }
      onClose={onClose}
      confirm={{ label: t("play.resign"), run: () => table.session.resign(seat), risky: true }}
    >
      <p>{t(`${table.game.name}.resignCost`)}</p>
    </Dialog>
  );
}

export function Menu({ table }: { table: Table }) {
  const [open, setOpen] = useState<Opened | null>(null);
  const close = () => setOpen(null);
  const over = isOver(table.progress);
  const flip: Command[] = table.game.flips ? [{ label: t("play.flip"), icon: "flip", run: table.flip }] : [];
  const { game, frame, progress, names } = table;
  const sharing: Command[] = [];
  // In a live room, a position one tap from the coach would be a hint.
  if (!over && table.session instanceof LocalSession)
    sharing.push({ label: t("play.position"), icon: "share", run: () => setOpen("position") });
  if (over && game.exports.length)
    sharing.push({ label: t("play.export"), icon: "download", run: () => setOpen("export") });
  const commands: Command[] = [
    table.again,
    ...table.menu,
    { label: t("play.moves"), icon: "list", run: () => setOpen("moves") },
    ...sharing,
    ...flip,
    { label: t("play.settings"), icon: "sliders", run: () => setOpen("settings") },
    { label: t("access.keyboard"), icon: "keyboard", run: () => setOpen("keyboard") },
    {
      label: t("play.resign"),
      icon: "flag",
      run: () => setOpen("resign"),
      disabled: over || !!table.cannotResign,
    },
  ];
  return (
    <>
      <MenuButton commands={commands} />
      {open === "moves" && (
        <Dialog title={t("play.moves")} onClose={close}>
          <MoveList table={table} />
        </Dialog>
      )}
      {open === "position" && <PositionDialog game={game} state={frame.state} onClose={close} />}
      {open === "export" && (
        <ExportDialog game={game} record={progress.record} names={names} onClose={close} />
      )}
      {open === "settings" && <SettingsDialog toggles={table.game.toggles} onClose={close} />}
      {open === "keyboard" && <KeyboardDialog table={table} onClose={close} />}
      {open === "resign" && <ResignDialog table={table} onClose={close} />}
    </>
  );
}
