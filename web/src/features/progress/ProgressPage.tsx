// How well the player plays, whether that is changing, and what costs them most.
import { t } from "../../core/messages";
import { DRILLED, listOwnGames, type OwnGame } from "../../core/storage/mistakes";
import { CUBE, type Losses, MOVES } from "../../core/storage/reviews";
import type { GameModule } from "../../table/contract/game";
import { Icon } from "../../ui/Icon";
import { Loading } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Link, query } from "../../ui/router";
import { deckAddress } from "../drills/decks";
import { OtherEngines } from "../library/OtherEngines";
import { OwnNames } from "../library/OwnNames";
import { ReviewProgress } from "../library/ReviewProgress";
import { StudyLinks } from "../library/StudyLinks";
import { useLibrary } from "../library/useLibrary";
import { lossesOf, rateOf } from "../review/figures";
import { decimal } from "../review/words";
import { Chart } from "./Chart";
import { byKind, ENOUGH, ENOUGH_FOR_TREND, isEnough, marginOf, sittingsOf, trendOf } from "./figures";
import { kindText, positionsAddress } from "./kinds";
import { Positions } from "./Positions";

interface Props {
  game: GameModule;
  games: OwnGame[];
}

const rateText = (losses: Losses): string =>
  isEnough(losses)
    ? `PR ${decimal(rateOf(losses) ?? 0, 1)} ± ${decimal(marginOf(losses), 1)}`
    : t("progress.few");

const decisionsText = ([, count]: Losses) => t("progress.decisions", { count });

/** Bars are drawn against the longest, and shares are of `whole`. */
function Bars({ game, kinds, whole }: { game: GameModule; kinds: ReturnType<typeof byKind>; whole: number }) {
  const longest = Math.max(...kinds.map(({ losses }) => losses[0]));
  return (
    <ul class="rows loss-bars">
      {kinds.map(({ kind, losses }) => (
        <li key={kind}>
          <Link href={positionsAddress(game, kind)}>
            <span>{kindText(game, kind)}</span>{" "}
            <span>
              {t("progress.lost", { lost: decimal(losses[0], 2), share: whole && losses[0] / whole })}
            </span>
            <i style={{ "--share": longest && losses[0] / longest }} />{" "}
            <small>
              {rateText(losses)} · {decisionsText(losses)}
            </small>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Costliest({ game, games, all }: Props & { all: Losses }) {
  const [first] = byKind(games, [...(game.kinds ?? []), CUBE]);
  if (all[1] < 2 * ENOUGH || !first?.losses[0])
    return (
      <p class="banner">
        {t(all[1] < 2 * ENOUGH ? "progress.tooFew" : "progress.flawless", {
          count: all[1],
          needed: 2 * ENOUGH,
        })}
      </p>
    );
  const { kind, losses } = first;
  const hasCards = games.some(({ side }) =>
    side.mistakes.some(([, grade, , of]) => of === kind && DRILLED.includes(grade)),
  );
  return (
    <section class="costliest">
      <h2>
        <small>{t("progress.costliest")}</small> {kindText(game, kind)}
      </h2>
      <p>{t("progress.costliest.detail", { share: losses[0] / all[0], decisions: losses[1] / all[1] })}</p>
      {!isEnough(losses) && <p class="quiet">{t("progress.costliest.unsure")}</p>}
      <div class="study-links">
        {hasCards && (
          <Link href={deckAddress(game, { kind })} class="button primary">
            <Icon name="target" />
            {t("progress.drill")}
          </Link>
        )}
        <Link href={positionsAddress(game, kind)} class="button">
          {t("progress.see")}
        </Link>
      </div>
    </section>
  );
}

function OverTime({ game, games, all }: Props & { all: Losses }) {
  const sittings = sittingsOf(games);
  const trend = trendOf(sittings);
  return (
    <section>
      <h2>{t("progress.overTime")}</h2>
      <p>
        <b>{rateText(all)}</b> · {decisionsText(all)}
      </p>
      <p>
        {trend.verdict === "few"
          ? t("progress.trend.few", { needed: ENOUGH_FOR_TREND })
          : t("progress.trend", {
              ...trend,
              earlier: decimal(trend.earlier, 1),
              later: decimal(trend.later, 1),
            })}
      </p>
      <Chart game={game} sittings={sittings} />
    </section>
  );
}

function Figures({ game, games, all }: Props & { all: Losses }) {
  const moves = lossesOf(
    games.map(({ side }) => side),
    (kind) => kind !== CUBE,
  );
  return (
    <>
      <Costliest game={game} games={games} all={all} />
      <div class="progress-parts">
        <div>
          <OverTime game={game} games={games} all={all} />
          <section>
            <h2>{t("progress.split")}</h2>
            <Bars
              game={game}
              kinds={[{ kind: MOVES, losses: moves }, ...byKind(games, [CUBE])]}
              whole={all[0]}
            />
          </section>
        </div>
        <section>
          <h2>{t("progress.kinds")}</h2>
          <Bars game={game} kinds={byKind(games, game.kinds ?? [])} whole={all[0]} />
        </section>
      </div>
      <small class="quiet">{t("progress.how", { enough: ENOUGH })}</small>
    </>
  );
}

export function ProgressPage({ game }: { game: GameModule }) {
  const own = useLibrary(() => listOwnGames(game.name));
  if (!own) return <Loading />;
  const games = own.filter(({ aided }) => !aided);
  const kind = new URLSearchParams(query.value).get("kind") ?? "";
  if ([MOVES, CUBE, ...(game.kinds ?? [])].includes(kind))
    return <Positions game={game} games={games} kind={kind} />;
  const all = lossesOf(games.map(({ side }) => side));
  return (
    <Page title={`${t("page.progress")} · ${t(`${game.name}.name`)}`}>
      <section class="history progress">
        <h1>{t("page.progress")}</h1>
        <p class="lead">
          <Link href={`/${game.name}`}>{t(`${game.name}.name`)}</Link> ·{" "}
          {t("progress.games", { count: games.length, aided: own.length - games.length })}
        </p>
        <OwnNames game={game} />
        <ReviewProgress game={game} />
        {all[1] ? <Figures game={game} games={games} all={all} /> : <p>{t("progress.none")}</p>}
        <OtherEngines game={game} digests={games.map(({ digest }) => digest)} />
        <StudyLinks game={game} pages={["import", "history", "drills"]} />
      </section>
    </Page>
  );
}
