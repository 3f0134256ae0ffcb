import { language, t } from "../../core/messages";
import { type Finished, listFinished } from "../../core/storage/history";
import type { Names } from "../../core/storage/save";
import { LEVELS, type Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { useLoaded } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Link, query } from "../../ui/router";
import { latestEndings, pastGameAddress, UNLOGGED } from "../stats/Afterword";
import { Viewer } from "../viewer/Viewer";

const PAGE_LENGTH = 24;

const pageAddress = (game: GameModule, page: number) =>
  `/${game.name}/history${page > 1 ? `?page=${page}` : ""}`;

const dateText = ({ finishedAt }: Finished) =>
  new Date(finishedAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

function namesOf(game: GameModule, { mode, you, names }: Finished): Names {
  const nameOf = (seat: Seat) => {
    if (mode === "computer") return t(seat === you ? "play.you" : "play.computer");
    if (mode === "room") return names[seat] || t(seat === you ? "play.you" : "room.friend");
    return names[seat] || t(`${game.name}.seat`, { seat });
  };
  return [nameOf(0), nameOf(1)];
}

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
      <Link href={pastGameAddress(game.name, past.id)}>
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

export function HistoryPage({ game }: { game: GameModule }) {
  const log = useLoaded(game.name, async () => (await listFinished(game.name)).reverse());
  if (!log) return <Loading />;
  const asked = new URLSearchParams(query.value);
  const at = log.findIndex(({ id }) => id === asked.get("game"));
  const chosen = log[at];
  const room = asked.get("room");
  const back = room
    ? `/room/${encodeURIComponent(room)}`
    : pageAddress(game, Math.floor(Math.max(at, 0) / PAGE_LENGTH) + 1);
  if (chosen) {
    return (
      <Viewer
        game={game}
        record={chosen.record}
        names={namesOf(game, chosen)}
        you={chosen.you}
        near={chosen.you ?? 0}
        title={dateText(chosen)}
        back={back}
      />
    );
  }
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
          {log.length ? t("history.count", { count: log.length }) : t("history.none")}
        </p>
        {asked.has("game") && (
          <p class="banner warning" role="alert">
            {t("history.missing")}
          </p>
        )}
        <ul class="rows">
          {log.slice((page - 1) * PAGE_LENGTH, page * PAGE_LENGTH).map((past) => (
            <Row key={past.id} game={game} past={past} />
          ))}
        </ul>
        {pages > 1 && <Pager game={game} page={page} pages={pages} />}
      </section>
    </Page>
  );
}
