// How a try went, with the best move on the board and the coach's panel.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { lastFrame, other } from "../../core/record";
import { storageFailed } from "../../core/storage/database";
import { settings } from "../../core/storage/settings";
import { AdvicePanel } from "../../table/coach/AdvicePanel";
import { standingText } from "../../table/layout/standing";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Link, path } from "../../ui/router";
import { decimal, gradedMove } from "../review/words";
import { overviewAddress } from "./decks";
import { estimatedLoss, isRepeated, type MarkedTry, type Problem } from "./problem";
import type { Answered } from "./sitting";
import { whenText } from "./words";

interface Props {
  problem: Problem;
  answered: Answered;
  onNext(): void;
}

function resultOf({ tried }: Answered) {
  if (!tried) return "shown";
  return tried.right === null ? "ungraded" : tried.right ? "right" : "wrong";
}

function tryText({ text, loss }: MarkedTry, estimate: number | null | undefined): string {
  const lost = loss ? `−${decimal(loss, 3)}` : estimate && `≈\u00a0−${decimal(estimate, 3)}`;
  return t("drills.yours", { move: lost ? `${text} (${lost})` : text });
}

function linesOf(
  problem: Problem,
  { tried, counted }: Answered,
  estimate: number | null | undefined,
): string[] {
  const { mistake } = problem;
  const repeated = tried && isRepeated(problem, tried);
  const inGame = mistake && gradedMove(mistake.played, mistake.verdict);
  return [
    tried && !repeated && tryText(tried, estimate),
    inGame && t(repeated ? "drills.repeated" : "review.retry.inGame", { move: inGame }),
    tried?.right === null && t("drills.ungraded"),
    tried?.rough && t("review.here"),
    !counted && t("drills.otherTab"),
    storageFailed.value && t("drills.unsaved"),
  ].flatMap((line) => line || []);
}

export function Answer({ problem, answered, onNext }: Props) {
  const { game, frames, seat, source, mistake } = problem;
  const { tried } = answered;
  const [pick, setPick] = useState(0);
  const [when] = useState(() => whenText(answered.due, Date.now()));
  const advised = { advice: tried?.advice ?? problem.advice, pick };
  const coaching = useLoaded(game, async () => game.coaching?.());
  const closed = useLifetime((signal) => signal);
  const estimate = useLoaded(tried, async () => tried && estimatedLoss(problem, tried, closed));
  const result = resultOf(answered);
  const flipped = game.flips && settings.value.flipped[path.value];
  const next = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => next.current?.focus(), []);
  return (
    <main class={`table drill-answer ${game.name}`}>
      <header class="table-bar">
        <Link href={overviewAddress(game)} class="icon-button" aria-label={t("button.back")}>
          <Icon name="back" />
        </Link>
        <h1>
          {t("page.drills")} <small>{standingText(game, lastFrame(frames), seat) || source}</small>
        </h1>
      </header>
      <div class="banners">
        <section id="drill-result" class={`banner coach ${result}`}>
          <h2>
            {(result === "right" || result === "wrong") && (
              <Icon name={result === "right" ? "check" : "close"} />
            )}
            {t(`drills.result.${result}`)} <small>{t("drills.comesBack", { when })}</small>
          </h2>
          {linesOf(problem, answered, estimate).map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p class="unseen">{coaching?.spoken({ ...advised, pick: 0 })}</p>
        </section>
      </div>
      <div class="stage">
        <game.Still frames={frames} near={flipped ? other(seat) : seat} advised={advised} />
      </div>
      <div class="drill-advice">
        <AdvicePanel game={game} {...advised} onPick={setPick} />
      </div>
      <div class="actions">
        {mistake && (
          <Link href={mistake.href} class="button">
            {t("drills.toGame")}
          </Link>
        )}
        <button ref={next} type="button" class="primary" aria-describedby="drill-result" onClick={onNext}>
          {t("lesson.next")}
          <Icon name="next" />
        </button>
      </div>
    </main>
  );
}
