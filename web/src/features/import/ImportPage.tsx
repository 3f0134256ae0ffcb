import { t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import type { Match, MatchGame } from "../../table/contract/match";
import { Page } from "../../ui/Page";
import { Link, query } from "../../ui/router";
import { Viewer } from "../viewer/Viewer";
import { imported, keepImported } from "./imported";
import { MatchForm } from "./MatchForm";

const gameTitle = ({ score }: MatchGame, at: number): string =>
  t("files.match.game", { number: at + 1, first: score[0], second: score[1] });

function GameList({ game, match, names }: { game: GameModule; match: Match; names: Names }) {
  return (
    <>
      <h2>
        {t("files.match.title", { first: names[0], second: names[1] })}{" "}
        <small>{t("files.match.length", { length: match.length })}</small>
      </h2>
      <ul class="rows">
        {match.games.map((played, at) => (
          <li key={at}>
            <Link href={`/${game.name}/import?game=${at + 1}`}>
              {gameTitle(played, at)}{" "}
              <small>
                {played.winner === null
                  ? t("files.match.unfinished")
                  : t("files.match.won", { name: names[played.winner], points: played.points ?? 0 })}
              </small>
            </Link>
          </li>
        ))}
      </ul>
      <p class="quiet">{t(`${game.name}.import.caveat`)}</p>
      <button type="button" onClick={() => keepImported(null)}>
        {t("files.import.another")}
      </button>
    </>
  );
}

export function ImportPage({ game }: { game: GameModule }) {
  const match = imported.value;
  const nameOf = (seat: Seat) => match?.players[seat] || t(`${game.name}.seat`, { seat });
  const names: Names = [nameOf(0), nameOf(1)];
  const at = Number(new URLSearchParams(query.value).get("game")) - 1;
  const chosen = match?.games[at];
  if (match && chosen) {
    return (
      <Viewer
        game={game}
        record={chosen.record}
        names={names}
        near={0}
        title={gameTitle(chosen, at)}
        back={`/${game.name}/import`}
        notes={game.matchNotes?.(match, at) ?? []}
        caveat={t(`${game.name}.import.caveat`)}
        origin={{ match, played: chosen }}
      />
    );
  }
  return (
    <Page title={t("page.import")}>
      <section class="files">
        <h1>{t("page.import")}</h1>
        {match ? (
          <GameList game={game} match={match} names={names} />
        ) : (
          <>
            <p class="lead">{t(`${game.name}.import.lead`)}</p>
            <MatchForm game={game} onRead={keepImported} />
          </>
        )}
      </section>
    </Page>
  );
}
