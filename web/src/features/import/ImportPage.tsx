import { useEffect } from "preact/hooks";
import { hasText, t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import type { Imported, MatchGame, Warning } from "../../table/contract/match";
import { lengthText, scoreText } from "../../table/layout/standing";
import { useLifetime } from "../../ui/hooks";
import { Loading } from "../../ui/Loading";
import { report } from "../../ui/notice";
import { Page } from "../../ui/Page";
import { query } from "../../ui/router";
import { MatchReport } from "../review/MatchReport";
import { importMatch } from "../sharing/calls";
import { Viewer } from "../viewer/Viewer";
import { imported, keepImported, MATCH } from "./imported";
import { MatchForm, placeText } from "./MatchForm";

const gameTitle = ({ score }: MatchGame, at: number): string =>
  t("match.game", { number: at + 1, score: scoreText(score, 0) });

function Warnings({ warnings }: { warnings: Warning[] }) {
  if (!warnings.length) return null;
  return (
    <ul class="banner warning file-warnings">
      {warnings.map((warning, at) => {
        const key = `files.warning.${warning.code}`;
        return (
          <li key={at}>
            <b>{placeText(warning)}: </b>
            {hasText(key) && t(key)}
          </li>
        );
      })}
    </ul>
  );
}

function GameList({ game, match, names }: { game: GameModule; match: Imported; names: Names }) {
  const games = match.games.map((played, at) => ({
    ...played,
    record: match.records[at] ?? played.record,
    href: `/${game.name}/import?game=${at + 1}`,
    title: gameTitle(played, at),
  }));
  return (
    <>
      <h2>
        {t("files.match.title", { first: names[0], second: names[1] })}{" "}
        <small>{lengthText(match.length)}</small>
      </h2>
      <Warnings warnings={match.warnings} />
      <MatchReport game={game} names={names} games={games} whole={{ match }} />
      <button type="button" onClick={() => keepImported(null)}>
        {t("files.import.another")}
      </button>
    </>
  );
}

/** Undefined while a match that an earlier release stored is being read again. */
function useImported(game: GameModule): Imported | null | undefined {
  const closed = useLifetime((signal) => signal);
  const stored = imported.value;
  const isOld = !!stored && !(stored.records && stored.warnings);
  useEffect(() => {
    if (!isOld) return;
    importMatch(game.name, new Blob([JSON.stringify({ ...stored, version: MATCH.version })]), closed).then(
      keepImported,
      (error) => {
        if (!closed.aborted) keepImported(null);
        report(error);
      },
    );
  }, [isOld]);
  return isOld ? undefined : (stored as Imported | null);
}

export function ImportPage({ game }: { game: GameModule }) {
  const match = useImported(game);
  if (match === undefined) return <Loading />;
  const nameOf = (seat: Seat) => match?.players[seat] || t(`${game.name}.seat`, { seat });
  const names: Names = [nameOf(0), nameOf(1)];
  const at = Number(new URLSearchParams(query.value).get("game")) - 1;
  const chosen = match?.games[at];
  if (match && chosen) {
    return (
      <Viewer
        game={game}
        record={match.records[at] ?? chosen.record}
        names={names}
        near={0}
        title={gameTitle(chosen, at)}
        back={`/${game.name}/import`}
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
