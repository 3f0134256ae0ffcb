import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { isOver } from "../../core/record";
import { Dialog } from "../../ui/Dialog";
import { SettingsDialog } from "../../ui/SettingsDialog";
import type { Command, MenuDialog } from "../contract/command";
import type { ResignProps, TableState } from "../contract/game";
import { KeyboardDialog } from "./AccessTools";
import { MenuButton } from "./MenuButton";
import { MoveList } from "./MoveList";

type Opened = "moves" | "settings" | "keyboard" | "resign" | "leave" | MenuDialog;

function SingleResignation({ table, seat, title, onClose }: ResignProps) {
  return (
    <Dialog
      title={title}
      onClose={onClose}
      confirm={{ label: t("play.resign"), run: () => table.session.resign(seat), risky: true }}
    >
      <p>{t(`${table.game.name}.resignCost`)}</p>
    </Dialog>
  );
}

function ResignDialog({ table, onClose }: { table: TableState; onClose(): void }) {
  // The turn may pass while it is open.
  const [seat] = useState(table.you ?? table.actor ?? 0);
  const title =
    table.you === null ? t("play.resign.titleOf", { name: table.names[seat] }) : t("play.resign.title");
  const Asking = table.game.Resign ?? SingleResignation;
  return <Asking table={table} seat={seat} title={title} onClose={onClose} />;
}

export function Menu({ table }: { table: TableState }) {
  const [open, setOpen] = useState<Opened | null>(null);
  const close = () => setOpen(null);
  const over = isOver(table.progress);
  const flip: Command[] = table.game.flips ? [{ label: t("play.flip"), icon: "flip", run: table.flip }] : [];
  const sharing = table.sharing(table);
  const resign: Command = {
    label: t("play.resign"),
    icon: "flag",
    run: () => setOpen("resign"),
    disabled: over || !!table.cannotResign,
  };
  const commands: Command[] = [
    table.again,
    ...table.menu,
    { label: t("play.moves"), icon: "list", run: () => setOpen("moves") },
    ...sharing.map((entry) => ({ ...entry, run: () => setOpen(entry) })),
    ...flip,
    { label: t("play.settings"), icon: "sliders", run: () => setOpen("settings") },
    { label: t("access.keyboard"), icon: "keyboard", run: () => setOpen("keyboard") },
    ...(table.watching ? [] : [resign]),
    ...(table.leaving ? [{ ...table.leaving, run: () => setOpen("leave") }] : []),
  ];
  return (
    <>
      <MenuButton commands={commands} />
      {open === "moves" && (
        <Dialog title={t("play.moves")} onClose={close}>
          <MoveList table={table} />
        </Dialog>
      )}
      {typeof open === "object" && open?.dialog(close)}
      {open === "settings" && (
        <SettingsDialog toggles={table.game.toggles} Board={table.game.Art} onClose={close} />
      )}
      {open === "keyboard" && <KeyboardDialog table={table} onClose={close} />}
      {open === "resign" && !over && <ResignDialog table={table} onClose={close} />}
      {open === "leave" && table.leaving?.dialog(close)}
    </>
  );
}
