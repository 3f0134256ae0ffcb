import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Frame, GameRecord } from "../../core/wire";
import type { Command } from "../../table/contract/command";
import type { GameModule } from "../../table/contract/game";
import { MenuButton } from "../../table/layout/MenuButton";
import type { IconName } from "../../ui/Icon";
import { analyseCommands } from "../sharing/analyse";
import { ExportDialog, PlayFromHereDialog, PositionDialog } from "../sharing/dialogs";
import type { Origin } from "../sharing/props";

interface Props {
  game: GameModule;
  record: GameRecord;
  names: Names;
  origin?: Origin | undefined;
  /** The position on the board. */
  frame: Frame;
  commands: Command[];
}

type Opened = "playFromHere" | "position" | "export";

export function ViewerMenu({ game, record, names, origin, frame, commands }: Props) {
  const { state, status } = frame;
  const [open, setOpen] = useState<Opened | null>(null);
  const close = () => setOpen(null);
  const opener = (name: Opened, icon: IconName): Command => ({
    label: t(`play.${name}`),
    icon,
    run: () => setOpen(name),
  });
  const offered = [
    ...commands,
    ...analyseCommands(game, frame),
    ...(status.kind === "over" || !game.sharesPositions
      ? []
      : [opener("playFromHere", "forward"), opener("position", "share")]),
    ...(game.formats ? [opener("export", "download")] : []),
  ];
  return (
    <>
      <MenuButton commands={offered} />
      {open === "playFromHere" && <PlayFromHereDialog game={game} state={state} onClose={close} />}
      {open === "position" && <PositionDialog game={game} state={state} onClose={close} />}
      {open === "export" && (
        <ExportDialog game={game} record={record} names={names} origin={origin} onClose={close} />
      )}
    </>
  );
}
