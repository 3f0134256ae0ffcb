import { useRef, useState } from "preact/hooks";
import type { GameModule } from "../games/module";
import { t } from "../messages";
import { Dialog } from "../shell/Dialog";
import { useLoaded } from "../shell/hooks";
import type { PanelProps } from "./coaching";
import { useWholeRows } from "./useWholeRows";

/** Advice in words and figures, beside the board that draws it. Whoever shows it loads the "coach" texts. */
export function AdvicePanel({ game, ...props }: PanelProps & { game: GameModule }) {
  const coaching = useLoaded(game, game.coaching);
  const [explaining, setExplaining] = useState(false);
  const panel = useRef<HTMLElement>(null);
  useWholeRows(panel);
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section ref={panel} class="advice" aria-label={t("coach.advice")} tabIndex={0}>
        {coaching && (
          <>
            <coaching.Panel {...props} />
            <button type="button" onClick={() => setExplaining(true)}>
              <span>{t("coach.explain")}</span>
            </button>
          </>
        )}
      </section>
      {explaining && (
        <Dialog title={t("coach.explain")} reading onClose={() => setExplaining(false)}>
          {coaching?.explanation().map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
