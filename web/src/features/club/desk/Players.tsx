import { t } from "../../../core/messages";
import type { PlayerView } from "../../../core/wire";
import { Icon } from "../../../ui/Icon";
import { fieldOf } from "../night/lookups";
import { Card } from "../parts/NightFrame";
import { issueTicket } from "./links";
import { askName } from "./NameDialog";
import { PlayerDialog } from "./PlayerDialog";
import type { DeskProps } from "./props";

const noteOn = ({ withdrawn, claimed }: PlayerView): string =>
  withdrawn ? t("club.withdrawn") : claimed ? "" : t("club.unclaimed");

export function Players(desk: DeskProps) {
  const { night, open } = desk;
  const add = () =>
    askName(desk, {
      title: t("club.add"),
      label: t("club.add.confirm"),
      detail: t("club.add.detail"),
      name: "",
      send: (name) => issueTicket(desk, (ticket) => ({ type: "add_player", name, ticket })),
    });
  return (
    <Card title={t("club.players", { count: fieldOf(night).length })}>
      <p class="quiet">{t(night.players.length ? "club.players.choose" : "club.players.none")}</p>
      {night.players.length > 0 && (
        <ul class="desk-players">
          {night.players.map((player) => (
            <li key={player.id}>
              <button
                type="button"
                aria-haspopup="dialog"
                onClick={() => open((now) => <PlayerDialog desk={now} id={player.id} />)}
              >
                <bdi>{player.name}</bdi> {noteOn(player) && <small>{noteOn(player)}</small>}
              </button>
            </li>
          ))}
        </ul>
      )}
      {night.stage !== "finished" && (
        <button type="button" onClick={add}>
          <Icon name="plus" />
          {t("club.add")}
        </button>
      )}
    </Card>
  );
}
