// What the organiser can do about one player.
import { t } from "../../../core/messages";
import type { NightView, PlayerView } from "../../../core/wire";
import type { Command } from "../../../table/contract/command";
import { CommandsDialog } from "../../../table/layout/MenuButton";
import { report } from "../../../ui/notice";
import { liveTableOf, placeAt, playerIn } from "../night/lookups";
import { isolated } from "../night/words";
import { Confirm } from "../parts/Confirm";
import { issueTicket } from "./links";
import { askName } from "./NameDialog";
import type { DeskProps } from "./props";

const hasBeenPaired = ({ rounds }: NightView, player: number): boolean =>
  rounds.some((round) => [round.bye, ...round.resting].includes(player) || placeAt(round, player));

function commandsFor(desk: DeskProps, { id: player, name, claimed, withdrawn }: PlayerView): Command[] {
  const { session, night, secret, act, open, close } = desk;
  const asking = (kind: "move" | "withdraw" | "remove", run: () => void) => () =>
    open((now) => {
      const values = { name: isolated(name), playing: !!liveTableOf(now.night, player) };
      const [title, detail] = [t(`club.${kind}.ask`, values), t(`club.${kind}.detail`, values)];
      return <Confirm title={title} detail={detail} label={t(`club.${kind}`)} run={run} onClose={close} />;
    });
  const move = () => issueTicket(desk, (ticket) => ({ type: "move_seat", player, ticket })).catch(report);
  const rename = () =>
    askName(desk, {
      title: t("club.rename"),
      label: t("button.confirm"),
      name,
      send: (chosen) => session.act(secret, { type: "rename", player, name: chosen }),
    });
  const commands: Command[] = [
    claimed
      ? { label: t("club.move"), icon: "phone", run: asking("move", move) }
      : { label: t("club.ticket.again"), icon: "phone", run: move },
    { label: t("club.rename"), icon: "pencil", run: rename },
    withdrawn
      ? { label: t("club.bringBack"), icon: "undo", run: () => act({ type: "bring_back", player }) }
      : {
          label: t("club.withdraw"),
          icon: "flag",
          run: asking("withdraw", () => act({ type: "withdraw", player })),
        },
  ];
  const remove = asking("remove", () => act({ type: "remove", player }));
  if (!hasBeenPaired(night, player)) commands.push({ label: t("club.remove"), icon: "bin", run: remove });
  return commands;
}

export function PlayerDialog({ desk, id }: { desk: DeskProps; id: number }) {
  const player = playerIn(desk.night, id);
  if (!player) return null;
  return <CommandsDialog title={player.name} commands={commandsFor(desk, player)} onClose={desk.close} />;
}
