import { t } from "../../core/messages";
import type { Digest } from "../../core/storage/reviews";
import type { GameModule } from "../../table/contract/game";
import { reviewSoon, setStopped, waiting } from "./background";

/** Figures from this device's engine, or from one that the server has since replaced, do not compare with the rest. */
export function OtherEngines({ game, digests }: { game: GameModule; digests: Digest[] }) {
  const judged = digests.filter(({ engine }) => engine);
  const latest = judged.filter(({ onDevice }) => !onDevice).toSorted((a, b) => b.judgedAt - a.judgedAt)[0];
  const queued = new Set(waiting.value.games.map(({ id }) => id));
  const odd = judged.filter(
    ({ id, engine, onDevice }) => (onDevice || engine !== latest?.engine) && !queued.has(id),
  );
  if (!odd.length) return null;
  const again = () => {
    reviewSoon(
      game.name,
      odd.map(({ id }) => id),
      true,
    );
    setStopped(false);
  };
  return (
    <div class="banner choice">
      <p>{t("library.otherEngine", { count: odd.length })}</p>
      <button type="button" onClick={again}>
        {t("review.again")}
      </button>
    </div>
  );
}
