// The player's mistakes of one kind, costliest first.
import { t } from "../../core/messages";
import { lastFrame } from "../../core/record";
import { DRILLED, isOfKind, type Mistake, mistakesIn, type OwnGame } from "../../core/storage/mistakes";
import type { GameModule } from "../../table/contract/game";
import { standingText } from "../../table/layout/standing";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { WaitingNote } from "../../ui/Loading";
import { Page } from "../../ui/Page";
import { Pager, paged } from "../../ui/Pager";
import { Link, query } from "../../ui/router";
import { deckAddress } from "../drills/decks";
import { openMistake } from "../library/positions";
import { MISTAKES } from "../review/figures";
import { GradeMark, gradeText, lossText } from "../review/words";
import { kindText, positionsAddress } from "./kinds";

const PAGE_LENGTH = 6;

function Position({ game, mistake }: { game: GameModule; mistake: Mistake }) {
  const closed = useLifetime((signal) => signal);
  const opened = useLoaded(mistake.id, async () => ({
    found: await openMistake(game, mistake, closed),
    coaching: await game.coaching?.(),
  }));
  if (!opened)
    return (
      <li class="waiting">
        <WaitingNote />
      </li>
    );
  if (!opened.found) return null;
  const { shownBy, frames, seat, verdict, played, source, href } = opened.found;
  return (
    <li>
      <Link href={`${href}&best=1`}>
        <div class="position-board" aria-hidden="true" inert>
          <shownBy.Still frames={frames} near={seat} advised={{ advice: verdict.advice, pick: 0 }} />
        </div>
        <p>
          <GradeMark grade={verdict.grade} /> {gradeText(verdict)} {lossText(verdict)}
        </p>
        <small>{t("review.retry.inGame", { move: played })}</small>
        <small>{opened.coaching?.why(verdict.advice)}</small>
        <small>{[standingText(shownBy, lastFrame(frames), seat), source].filter(Boolean).join(" · ")}</small>
      </Link>
    </li>
  );
}

export function Positions({ game, games, kind }: { game: GameModule; games: OwnGame[]; kind: string }) {
  const isWanted = (mistake: Mistake) => isOfKind(mistake, kind);
  const mistakes = mistakesIn(games, MISTAKES)
    .filter(isWanted)
    .sort((a, b) => (b.loss ?? 0) - (a.loss ?? 0));
  const { page, pages, shown } = paged(mistakes, PAGE_LENGTH, new URLSearchParams(query.value).get("page"));
  const title = kindText(game, kind);
  return (
    <Page title={`${title} · ${t("page.progress")}`}>
      <section class={`history ${game.name}`}>
        <h1>{title}</h1>
        <p class="lead">
          <Link href={`/${game.name}/progress`}>{t("page.progress")}</Link> ·{" "}
          {t("progress.positions", { count: mistakes.length })}
        </p>
        {mistakesIn(games, DRILLED).some(isWanted) && (
          <div class="study-links">
            <Link href={deckAddress(game, { kind })} class="button primary">
              <Icon name="target" />
              {t("progress.drill")}
            </Link>
          </div>
        )}
        <ul class="rows positions">
          {shown.map((mistake) => (
            <Position key={mistake.id} game={game} mistake={mistake} />
          ))}
        </ul>
        <Pager
          page={page}
          pages={pages}
          labels={[t("progress.costlier"), t("progress.more")]}
          addressOf={(to) => positionsAddress(game, kind, to)}
        />
      </section>
    </Page>
  );
}
