// A match in the log: its row in the list, and its own page.
import { t } from "../../core/messages";
import { isBare } from "../../core/record";
import type { FinishedInMatch } from "../../core/storage/history";
import { LEVELS } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { lengthText, scoreText, winnerText } from "../../table/layout/standing";
import { Page } from "../../ui/Page";
import { Link } from "../../ui/router";
import { MatchReport } from "../review/MatchReport";
import { pastAddress } from "../stats/Afterword";
import { dateText, namesOf } from "./names";

function resultOf(game: GameModule, last: FinishedInMatch): string {
  const { match, you } = last;
  const result = match.over ? winnerText(match, you, namesOf(game, last)) : t("match.game.unfinished");
  return `${result} · ${scoreText(match.score, you ?? 0)}`;
}

/** `last` is the match's latest game. */
export function MatchRow({ game, last }: { game: GameModule; last: FinishedInMatch }) {
  const { match, you, outcome } = last;
  const level = LEVELS.find((known) => last.levelsUsed.includes(known));
  const details = [
    lengthText(match.length),
    you === null ? t("mode.local") : namesOf(game, last)[you ? 0 : 1],
    level && t(`level.${level}`),
    outcome.reason === "leave" && match.length > 0 && t("match.wasLeft"),
  ];
  return (
    <li>
      <game.SeatMark seat={match.winner ?? outcome.winner} />
      <Link href={pastAddress(game.name, { match: match.id })}>
        {resultOf(game, last)} <small>{details.filter(Boolean).join(" · ")}</small>{" "}
        <small>
          {dateText(last)} <span class="opens">{t("viewer.open")}</span>
        </small>
      </Link>
    </li>
  );
}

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
  room: string | undefined;
}

export function PastMatch({ game, games, back, room }: Props) {
  const last = games.at(-1) as FinishedInMatch;
  const { match } = last;
  const names = namesOf(game, last);
  const reported = (past: FinishedInMatch) => ({
    record: past.record,
    href: pastAddress(game.name, { match: match.id, game: past.id, room }),
    title: titleOf(past),
    ...(past.outcome.reason === "leave" ? { winner: null, points: null } : past.outcome),
    logged: past,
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
