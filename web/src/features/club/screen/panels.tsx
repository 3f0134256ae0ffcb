// The parts of the big screen.
import type { ComponentChildren } from "preact";
import { t } from "../../../core/messages";
import type { NightView, TableView } from "../../../core/wire";
import { Icon } from "../../../ui/Icon";
import { reachOf } from "../../rooms/screens/reach";
import { QrCode } from "../../rooms/screens/ShareLink";
import { LiveBoard } from "../../rooms/watch/LiveBoard";
import { publicLink } from "../night/links";
import { nameIn, takesEntries } from "../night/lookups";
import { nameInText, winnersText } from "../night/words";
import type { Paged } from "./paging";

const PODIUM_RANKS = 3;
const PODIUM_LINES = 5;

interface PanelProps {
  kind: string;
  title: string;
  paged: Paged<unknown>;
  /** Beside the title. */
  remark?: ComponentChildren;
  children: ComponentChildren;
}

export function Panel({ kind, title, paged: { page, pages }, remark, children }: PanelProps) {
  return (
    <section class={`panel ${kind}`}>
      <div class="panel-head">
        <h2>
          {title} {pages > 1 && <small>{t("club.screen.page", { page, pages })}</small>}
        </h2>
        {remark}
      </div>
      {children}
    </section>
  );
}

export function WayIn({ night }: { night: NightView }) {
  const link = publicLink(night);
  const invitation = night.stage === "entry" ? "club.scan" : "club.scan.late";
  return (
    <section class="way-in">
      <QrCode text={link} />
      <h2>{t(takesEntries(night) ? invitation : "club.scan.follow")}</h2>
      {night.stage === "entry" && <p>{link}</p>}
      {night.stage === "entry" && reachOf(link) === "computer" && (
        <p class="banner warning">{t("club.screen.unreachable")}</p>
      )}
    </section>
  );
}

function captionOf(night: NightView, { number, players, result }: TableView): string {
  const table = t("club.table", { table: number });
  if (!result || result.winner === null) return table;
  return `${table} · ${t("club.decide.wins", { name: nameInText(night, players[result.winner]) })}`;
}

export function Boards({ night, tables }: { night: NightView; tables: TableView[] }) {
  return (
    <ul class="boards" data-count={tables.length}>
      {tables.map((table) => (
        <li key={table.watch}>
          <h3>{captionOf(night, table)}</h3>
          <LiveBoard watchKey={table.watch} />
        </li>
      ))}
    </ul>
  );
}

export function Podium({ night }: { night: NightView }) {
  const best = night.standings.filter(({ rank, points }) => rank <= PODIUM_RANKS && points > 0);
  // It shows all who share a rank, or none of them.
  const cut = best[PODIUM_LINES]?.rank;
  return (
    <section class="podium">
      <Icon name="cup" />
      <ol>
        {best
          .filter(({ rank }) => !cut || rank < cut)
          .map(({ player, rank, points }) => (
            <li key={player} data-rank={rank}>
              <b>{rank}</b> <bdi>{nameIn(night, player)}</bdi>{" "}
              <small>{t("club.pointCount", { points })}</small>
            </li>
          ))}
      </ol>
      {(cut === 1 || !best.length) && <p class="with-names">{winnersText(night)}</p>}
    </section>
  );
}
