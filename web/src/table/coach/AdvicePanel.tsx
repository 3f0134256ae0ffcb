import { useRef, useState } from "preact/hooks";
import { t } from "../../core/messages";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import type { GameModule, PanelProps } from "../contract/game";
import { useWholeRows } from "./useWholeRows";

/** Advice in words and figures, beside the board that draws it. Whoever shows it loads the "coach" texts. */
export function AdvicePanel({ game, ...props }: PanelProps & { game: GameModule }) {
  const coaching = useLoaded(game, async () => game.coaching?.());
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
          {coaching?.explanation(props.advice).map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </>
  );
}
