// The page of a match that came from a file.
import { useState } from "preact/hooks";
import { t } from "../../core/messages";
import { type Filed, gameIdsOf } from "../../core/storage/matches";
import type { GameModule } from "../../table/contract/game";
import type { Imported, MatchGame } from "../../table/contract/match";
import { lengthText, scoreText } from "../../table/layout/standing";
import { Icon } from "../../ui/Icon";
import { Page } from "../../ui/Page";
import { pastAddress } from "../../ui/pastAddress";
import { Link, navigate } from "../../ui/router";
import { Warnings } from "../import/Warnings";
import { againstText, filedDayText, namesInFile } from "../library/names";
import { OwnNames } from "../library/OwnNames";
import { StudyLinks } from "../library/StudyLinks";
import { DeleteDialog } from "./DeleteDialog";
import { MatchReport } from "./MatchReport";

export const gameTitle = ({ score }: MatchGame, at: number): string =>
  t("match.game", { number: at + 1, score: scoreText(score, 0) });

interface Props {
  game: GameModule;
  entry: Filed;
  match: Imported;
  back: string;
}

export function FiledMatch({ game, entry, match, back }: Props) {
  const [deleting, setDeleting] = useState(false);
  const names = namesInFile(game, match);
  const ids = gameIdsOf(entry);
  const games = match.games.map((played, at) => ({
    id: ids[at] ?? "",
    href: pastAddress(game.name, { match: entry.id, game: ids[at] }),
    title: gameTitle(played, at),
    winner: played.winner,
    points: played.points,
  }));
  return (
    <Page title={`${againstText(names)} · ${t(`${game.name}.name`)}`}>
      <section class="history">
        <h1 class="names">{againstText(names)}</h1>
        <p class="lead">
          {lengthText(match.length)} · {scoreText(entry.score, 0)} · {filedDayText(entry)} ·{" "}
          <Link href={back}>{t("page.history")}</Link>
        </p>
        <Warnings warnings={match.warnings} />
        <OwnNames game={game} askOnly />
        <MatchReport game={game} names={names} games={games} whole={{ match }} />
        <StudyLinks game={game} pages={["import", "progress"]} />
        <button type="button" class="match-export" onClick={() => setDeleting(true)}>
          <Icon name="bin" />
          {t("library.delete")}
        </button>
        {deleting && (
          <DeleteDialog
            game={game}
            filed={entry}
            onDeleted={() => navigate(`/${game.name}/history`, { replace: true })}
            onClose={() => setDeleting(false)}
          />
        )}
      </section>
    </Page>
  );
}
