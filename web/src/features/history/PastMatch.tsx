// The page of a match that was played here.
import { t } from "../../core/messages";
import { isBare } from "../../core/record";
import type { FinishedInMatch } from "../../core/storage/history";
import type { GameModule } from "../../table/contract/game";
import { lengthText, scoreText } from "../../table/layout/standing";
import { Page } from "../../ui/Page";
import { pastAddress } from "../../ui/pastAddress";
import { Link } from "../../ui/router";
import { namesOf } from "../library/names";
import { MatchReport } from "./MatchReport";
import { resultOf } from "./rows";

function titleOf({ match, outcome, you }: FinishedInMatch): string {
  const before: [number, number] = [...match.score];
  if (outcome.reason !== "leave") before[outcome.winner] -= outcome.points;
  return t("match.game", { number: match.number, score: scoreText(before, you ?? 0) });
}

interface Props {
  game: GameModule;
  /** In order, and at least one. */
  games: FinishedInMatch[];
  back: string;
  /** The room from which the player came. */
  room: string | null;
}

export function PastMatch({ game, games, back, room }: Props) {
  const last = games.at(-1) as FinishedInMatch;
  const { match } = last;
  const names = namesOf(game, last);
  const reported = (past: FinishedInMatch) => ({
    id: past.id,
    href: pastAddress(game.name, { match: match.id, game: past.id, room }),
    title: titleOf(past),
    ...(past.outcome.reason === "leave" ? { winner: null, points: null } : past.outcome),
  });
  return (
    <Page title={`${lengthText(match.length)} · ${t(`${game.name}.name`)}`}>
      <section class="history">
        <h1>{lengthText(match.length)}</h1>
        <p class="lead">
          {resultOf(game, last)} · <Link href={back}>{t(room ? "match.toRoom" : "page.history")}</Link>
        </p>
        <MatchReport
          game={game}
          names={names}
          you={last.you}
          games={games.filter(({ record }) => !isBare(record)).map(reported)}
          whole={{ logged: match.id }}
        />
      </section>
    </Page>
  );
}
