// How a try went, with the best move on the board and the coach's panel.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { lastFrame, other } from "../../core/record";
import { storageFailed } from "../../core/storage/database";
import { settings } from "../../core/storage/settings";
import { AdvicePanel } from "../../table/coach/AdvicePanel";
import { standingText } from "../../table/layout/standing";
import { useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { Link, path } from "../../ui/router";

import { gradedMove } from "../review/graded";
import { decimal } from "../review/words";
import { overviewAddress } from "./decks";
import type { Answered, Dealt } from "./sitting";
import { whenText } from "./words";

interface Props {
  dealt: Dealt;
  answered: Answered;
  onNext(): void;
}

function resultOf({ tried }: Answered) {
  if (!tried) return "shown";
  return tried.right === null ? "ungraded" : tried.right ? "right" : "wrong";
}

function linesOf({ problem: { mistake } }: Dealt, { tried, counted }: Answered): string[] {
  const loss = tried?.loss && `−${decimal(tried.loss, 3)}`;
  return [
    tried && t("drills.yours", { move: loss ? `${tried.text} (${loss})` : tried.text }),
    mistake && t("review.retry.inGame", { move: gradedMove(mistake.played, mistake.verdict) }),
    tried?.right === null && t("drills.ungraded"),
    tried?.rough && t("review.here"),
    !counted && t("drills.otherTab"),
    storageFailed.value && t("drills.unsaved"),
  ].flatMap((line) => line || []);
}

export function Answer({ dealt, answered, onNext }: Props) {
  const { game, frames, seat, source, mistake } = dealt.problem;
  const [pick, setPick] = useState(0);
  const [when] = useState(() => whenText(answered.due, Date.now()));
  const advised = { advice: answered.tried?.advice ?? dealt.problem.advice, pick };
  const coaching = useLoaded(game, async () => game.coaching?.());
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
          {linesOf(dealt, answered).map((line) => (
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
