// What the QR code leads to: the way in, each table in turn, and the standings in between.
import { useEffect } from "preact/hooks";
import { t } from "../../../core/messages";
import type { GameModule } from "../../../table/contract/game";
import { WaitingNote } from "../../../ui/Loading";
import { Link } from "../../../ui/router";
import { deskPath, useLinked } from "../night/links";
import { fieldOf } from "../night/lookups";
import type { NightProps } from "../night/nightSession";
import { useEntrant } from "../night/useEntrant";
import { isolated, stageText } from "../night/words";
import { Arrivals } from "../parts/Arrivals";
import { Card, NightFrame } from "../parts/NightFrame";
import { Records } from "../parts/Records";
import { Rounds } from "../parts/Rounds";
import { Standings, standingsTitle } from "../parts/Standings";
import { AtTable } from "./AtTable";
import { Entrance } from "./Entrance";
import { OwnNews } from "./OwnNews";
import { TicketOffer } from "./TicketOffer";
import { useLead } from "./useLead";
import { Withdrawal } from "./Withdrawal";

/** The one-time link in the address, unless it has already given this browser its place. */
function useTicket({ session }: NightProps): [string | null, () => void] {
  const [ticket, clear] = useLinked("ticket");
  const { claim, player } = session.held ?? {};
  const isOwn = !!claim && claim.ticket === ticket && claim.secret === player;
  useEffect(() => {
    if (isOwn) clear();
  }, [isOwn]);
  return [isOwn ? null : ticket, clear];
}

export function PlayerPage(props: NightProps & { game: GameModule }) {
  const { session, night, game } = props;
  const entrant = useEntrant(props);
  const { role, own } = entrant;
  const [ticket, clearTicket] = useTicket(props);
  const { shown, show } = useLead(night, own);

  if (own && shown && ticket === null)
    return (
      <AtTable
        key={shown.table.watch + own.secret}
        {...props}
        secret={own.secret}
        placed={shown}
        leave={() => show(undefined)}
        onUnseated={entrant.askAgain}
      />
    );

  const leading = () => {
    if (ticket !== null) return <TicketOffer key={ticket} {...{ ticket, entrant }} onDone={clearTicket} />;
    if (own) return <OwnNews night={night} own={own} show={show} />;
    return role && role !== "player" ? <Entrance {...{ night, game, entrant }} /> : <WaitingNote />;
  };
  const field = fieldOf(night);
  const toDesk = session.held?.organiser && (
    <Link href={deskPath(night.code)} class={night.stage === "between" ? "button primary" : "button"}>
      {t("club.desk")}
    </Link>
  );
  const kicker = own ? `${isolated(own.name)} · ${stageText(night)}` : stageText(night);
  return (
    <NightFrame {...props} kicker={kicker} links={toDesk}>
      <div class="night-columns">
        <div>
          {leading()}
          {night.rounds.length > 0 && (
            <Card title={standingsTitle(night)}>
              <Standings night={night} own={own?.id} />
            </Card>
          )}
        </div>
        <div>
          {!night.rounds.length && field.length > 0 && (
            <Card title={t("club.players", { count: field.length })}>
              <Arrivals players={field} />
            </Card>
          )}
          <Rounds night={night} />
          {night.stage === "finished" && <Records night={night} />}
          {own && <Withdrawal {...props} own={own} />}
        </div>
      </div>
    </NightFrame>
  );
}
