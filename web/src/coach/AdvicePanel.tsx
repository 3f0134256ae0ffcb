import type { GameModule } from "../games/module";
import { t } from "../messages";
import { useLoaded } from "../shell/hooks";
import type { PanelProps } from "./coaching";

/** Advice in words and figures, beside the board that draws it. Whoever shows it loads the "coach" texts. */
export function AdvicePanel({ game, ...props }: PanelProps & { game: GameModule }) {
  const coaching = useLoaded(game, game.coaching);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="advice" aria-label={t("coach.advice")} tabIndex={0}>
      {coaching && <coaching.Panel {...props} />}
    </section>
  );
}
