// The organiser's page.
import { Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { Icon } from "../../../ui/Icon";
import { report } from "../../../ui/notice";
import { screenPath } from "../night/links";
import type { NightProps } from "../night/nightSession";
import { Card, NightFrame } from "../parts/NightFrame";
import { Records } from "../parts/Records";
import { Rounds } from "../parts/Rounds";
import { Standings, standingsTitle } from "../parts/Standings";
import { Closing } from "./Closing";
import { Invitation } from "./Invitation";
import { PrivateLinkDialog } from "./links";
import { NextStep } from "./NextStep";
import { OwnPlay } from "./OwnPlay";
import { Players } from "./Players";
import type { DeskProps } from "./props";
import { ResultDialog } from "./ResultDialog";

function Links(desk: DeskProps) {
  return (
    <>
      <a class="button" href={screenPath(desk.night.code)} target="_blank" rel="noopener">
        <Icon name="computer" />
        {t("club.screen")}
      </a>
      <button type="button" onClick={() => desk.open((now) => <PrivateLinkDialog {...now} />)}>
        <Icon name="shield" />
        {t("club.private")}
      </button>
      <OwnPlay {...desk} />
    </>
  );
}

export function Desk({ session, night, secret }: NightProps & { secret: string }) {
  const opened = useRef(0);
  const [dialog, setDialog] = useState<{ key: number; draw: Parameters<DeskProps["open"]>[0] } | null>(null);
  const desk: DeskProps = {
    session,
    night,
    secret,
    act: (act) => void session.act(secret, act).catch(report),
    open: (draw) => setDialog({ key: opened.current++, draw }),
    close: () => setDialog(null),
  };
  const decide = (round: number, number: number) =>
    desk.open((now) => <ResultDialog {...now} round={round} number={number} />);
  const hasBegun = night.rounds.length > 0;
  return (
    <NightFrame session={session} night={night} kicker={t("club.desk")} links={<Links {...desk} />}>
      <div class="night-columns">
        {!hasBegun && <Invitation {...desk} />}
        <div>
          <NextStep {...desk} />
          <Rounds night={night} onDecide={decide} />
          <Players {...desk} />
          {!hasBegun && (
            <Records night={night}>
              <Closing {...desk} />
            </Records>
          )}
        </div>
        {hasBegun && (
          <div>
            <Card title={standingsTitle(night)}>
              <Standings night={night} />
            </Card>
            <Records night={night}>
              <Closing {...desk} />
            </Records>
            <Invitation {...desk} />
          </div>
        )}
      </div>
      {dialog && <Fragment key={dialog.key}>{dialog.draw(desk)}</Fragment>}
    </NightFrame>
  );
}
