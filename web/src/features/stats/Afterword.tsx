// What the log has to say about the game that just ended.
import { t } from "../../core/messages";
import { isUnderWay, sameJson } from "../../core/record";
import { type Finished, gamesOfMatch, listFinished, loggedId } from "../../core/storage/history";
import type { GameRecord } from "../../core/wire";
import type { TableState } from "../../table/contract/game";
import type { Scoring } from "../../table/contract/scoring";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { lazy } from "../../ui/lazy";
import { pastAddress } from "../../ui/pastAddress";
import { Link } from "../../ui/router";
import { figuresOf, newRecords, winsInARow } from "./figures";
import { figureText } from "./format";

const Reckoning = lazy(async () => (await import("../library/Reckoning")).Reckoning, {
  texts: ["study", "review"],
  styles: true,
  section: true,
});

/** Stands for a game's id in the address of an ending that the log does not hold. */
export const UNLOGGED = "latest";

/** Each game's latest ending in this visit, so that one reached after a take-back can be reviewed too. */
export const latestEndings = new Map<
  string,
  Pick<TableState, "names" | "you" | "title"> & { record: GameRecord }
>();

/** The score, where it is more than the points that the card has given, and any run that this game extends. */
function gainsOf(log: Finished[], scoring: Scoring, game: Finished): string[] {
  if (scoring.isSetUp(game.record)) return [];
  const score = scoring.score(game);
  const wins = game.match ? 0 : winsInARow(log, scoring, game);
  const days = figuresOf(log, scoring, "", game.day).currentStreak;
  return [
    wins > 0 && score !== game.outcome.points ? t("result.score", { score }) : "",
    wins > 1 ? t("result.winsInARow", { count: wins }) : "",
    days > 1 ? t("result.daysInARow", { count: days }) : "",
  ].filter(Boolean);
}

export function Afterword({ table }: { table: TableState }) {
  const { game, logId, invite, progress, names, you, title, frame } = table;
  if (logId) latestEndings.set(game.name, { record: progress.record, names, you, title });
  const loaded = useLoaded(logId, () => listFinished(game.name));
  const log = loaded ?? [];
  const logged = log.find(({ id }) => logId && id === loggedId(logId));
  const endedBefore = logged?.mode !== "room" && logged && !sameJson(logged.record, progress.record);
  const records = logged && !endedBefore ? newRecords(log, game.scoring, logged) : [];
  const gains = logged && !endedBefore ? gainsOf(log, game.scoring, logged) : [];
  const reviewed = frame.match?.over
    ? { match: table.match?.id }
    : { game: logged && !endedBefore ? logged.id : UNLOGGED };
  const whole = frame.match?.over
    ? gamesOfMatch(log, table.match?.id)
    : logged && !endedBefore
      ? [logged]
      : [];
  const judged = game.kinds ? whole.filter(({ record }) => isUnderWay(record)).map(({ id }) => id) : [];
  const winner = (frame.match?.over ? frame.match : logged?.outcome)?.winner ?? null;
  // The other player can start the next game at any moment.
  const clockMayStart = table.clock && frame.match?.next;
  return (
    <>
      <div class="afterword" aria-live="polite">
        {endedBefore && <p class="quiet">{t("stats.firstEnding")}</p>}
        {judged.length > 0 && (
          <div class="reckoning">
            <Reckoning
              key={judged.join()}
              game={game.name}
              ids={judged}
              names={names}
              you={you}
              winner={winner}
            />
          </div>
        )}
        {gains.length > 0 && <p class="gains">{gains.join(" · ")}</p>}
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
      {game.coaching && logId && loaded && (logged || !frame.match) && !clockMayStart && (
        <Link href={pastAddress(game.name, { ...reviewed, room: invite })} class="button">
          {t("viewer.open")}
        </Link>
      )}
    </>
  );
}
