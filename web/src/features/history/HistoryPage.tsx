import { t } from "../../core/messages";
import { type Finished, gamesOfMatch, isInMatch, listFinished } from "../../core/storage/history";
import { LEVELS } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { useLoaded } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Link, query } from "../../ui/router";
import { latestEndings, pastAddress, UNLOGGED } from "../stats/Afterword";
import { Viewer } from "../viewer/Viewer";
import { dateText, namesOf } from "./names";
import { MatchRow, PastMatch } from "./PastMatch";

const PAGE_LENGTH = 24;

const pageAddress = (game: GameModule, page: number) =>
  `/${game.name}/history${page > 1 ? `?page=${page}` : ""}`;

function Row({ game, past }: { game: GameModule; past: Finished }) {
  const { you, outcome, record, turns } = past;
  const names = namesOf(game, past);
  const level = LEVELS.find((known) => past.levelsUsed.includes(known));
  const headline =
    you === null
      ? [t("history.winner", { name: names[outcome.winner] }), t("mode.local")]
      : [
          t(outcome.winner === you ? "history.won" : "history.lost"),
          names[you ? 0 : 1],
          level && t(`level.${level}`),
        ];
  const details = [
    game.scoring.boardOf(record),
    t("history.moves", { count: turns[0] + turns[1] }),
    outcome.points > 1 && t("history.points", { count: outcome.points }),
    outcome.reason === "resign" && t("history.resigned"),
    game.scoring.isSetUp(record) && t("history.setUp"),
    ...past.aids.map((aid) => t("history.aid", { aid })),
  ];
  return (
    <li>
      <game.SeatMark seat={outcome.winner} />
      <Link href={pastAddress(game.name, { game: past.id })}>
        {headline.filter(Boolean).join(" · ")} <small>{details.filter(Boolean).join(" · ")}</small>{" "}
        <small>
          {dateText(past)} <span class="opens">{t("viewer.open")}</span>
        </small>
      </Link>
    </li>
  );
}

function Pager({ game, page, pages }: { game: GameModule; page: number; pages: number }) {
  return (
    <nav class="history-pages" aria-label={t("history.pages")}>
      {page > 1 && (
        <Link href={pageAddress(game, page - 1)} class="button">
          {t("history.newer")}
        </Link>
      )}
      <span class="quiet">{t("history.page", { page, pages })}</span>
      {page < pages && (
        <Link href={pageAddress(game, page + 1)} class="button">
          {t("history.older")}
        </Link>
      )}
    </nav>
  );
}

/** Newest first. A match is listed once, by its latest game. */
function rowsOf(all: Finished[]): Finished[] {
  const latest = new Map<string, number>();
  for (const { match } of all.filter(isInMatch))
    latest.set(match.id, Math.max(match.number, latest.get(match.id) ?? 0));
  return all.filter(({ match }) => !match || match.number === latest.get(match.id)).reverse();
}

export function HistoryPage({ game }: { game: GameModule }) {
  const all = useLoaded(game.name, () => listFinished(game.name));
  if (!all) return <Loading />;
  const log = rowsOf(all);
  const asked = new URLSearchParams(query.value);
  const chosen = all.find(({ id }) => id === asked.get("game"));
  const matchId = asked.get("match");
  const matchGames = gamesOfMatch(all, matchId);
  const at = log.indexOf(matchGames.at(-1) ?? (chosen as Finished));
  const room = asked.get("room") ?? undefined;
  const back = room
    ? `/room/${encodeURIComponent(room)}`
    : pageAddress(game, Math.floor(Math.max(at, 0) / PAGE_LENGTH) + 1);
  // A game of a match that was opened by itself came from its table, where the next one is waiting.
  const backFrom = ({ match, mode }: Finished) => (match && mode !== "room" ? `/${game.name}/${mode}` : back);
  if (chosen) {
    return (
      <Viewer
        game={game}
        record={chosen.record}
        names={namesOf(game, chosen)}
        you={chosen.you}
        near={chosen.you ?? 0}
        title={dateText(chosen)}
        back={matchId ? pastAddress(game.name, { match: matchId, room }) : backFrom(chosen)}
        logged={chosen}
      />
    );
  }
  if (matchGames.length) return <PastMatch game={game} games={matchGames} back={back} room={room} />;
  const latest = asked.get("game") === UNLOGGED && latestEndings.get(game.name);
  if (latest) return <Viewer game={game} {...latest} near={latest.you ?? 0} back={back} />;
  const pages = Math.ceil(log.length / PAGE_LENGTH);
  const page = Math.max(1, Math.min(pages, Math.trunc(Number(asked.get("page"))) || 1));
  return (
    <Page title={`${t("page.history")} · ${t(`${game.name}.name`)}`}>
      <section class="history">
        <h1>{t("page.history")}</h1>
        <p class="lead">
          <Link href={`/${game.name}`}>{t(`${game.name}.name`)}</Link>
          {" · "}
          {log.length
            ? t("history.count", { count: all.filter(({ outcome }) => outcome.reason !== "leave").length })
            : t("history.none")}
        </p>
        {(asked.has("game") || matchId) && (
          <p class="banner warning" role="alert">
            {t("history.missing")}
          </p>
        )}
        <ul class="rows">
          {log
            .slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH)
            .map((past) =>
              isInMatch(past) ? (
                <MatchRow key={past.id} game={game} last={past} />
              ) : (
                <Row key={past.id} game={game} past={past} />
              ),
            )}
        </ul>
        {pages > 1 && <Pager game={game} page={page} pages={pages} />}
      </section>
    </Page>
  );
}
