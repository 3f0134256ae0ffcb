// What the log has to say about the game that just ended.
import { t } from "../messages";
import type { Table } from "../play/table";
import { sameJson } from "../record";
import { useLoaded } from "../shell/hooks";
import { Icon } from "../shell/Icon";
import { Link } from "../shell/router";
import { listFinished } from "../storage/history";
import { newRecords } from "./figures";
import { figureText } from "./format";

export const pastGameAddress = (game: string, id: string): string =>
  `/${game}/history?game=${encodeURIComponent(id)}`;

export function Afterword({ table: { game, logId, progress } }: { table: Table }) {
  const log = useLoaded(logId, () => listFinished(game.name)) ?? [];
  const logged = log.find(({ id }) => id === logId);
  const endedBefore = logged?.mode !== "room" && logged && !sameJson(logged.record, progress.record);
  const records = logged && !endedBefore ? newRecords(log, game.scoring, logged) : [];
  return (
    <>
      <div class="afterword" aria-live="polite">
        {endedBefore && <p class="quiet">{t("stats.firstEnding")}</p>}
        {records.length > 0 && (
          <div class="new-records">
            <h3>
              <Icon name="star" />
              {t("stats.newRecords", { count: records.length })}
            </h3>
            {records.map(([figure, value]) => (
              <p key={figure}>
                {t(`stats.${figure}`)} <b>{figureText(figure, value)}</b>
              </p>
            ))}
          </div>
        )}
      </div>
      {logged && !endedBefore && (
        <Link href={pastGameAddress(game.name, logged.id)} class="button">
          {t("viewer.open")}
        </Link>
      )}
    </>
  );
}
