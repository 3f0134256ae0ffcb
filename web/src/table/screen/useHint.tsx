// Adds "Hint" to a table whose mode allows it. A hint lasts no longer than its position.
import { useState } from "preact/hooks";
import { refusalText, t } from "../../core/messages";
import type { Frame } from "../../core/wire";
import { lazy } from "../../ui/lazy";
import { say } from "../../ui/notice";
import type { Advised, TableState } from "../contract/game";
import { sayWhyIdle } from "../layout/AccessTools";

const HintCard = lazy(async () => (await import("../coach/HintCard")).HintCard, {
  texts: ["coach"],
  section: true,
  Waiting: () => (
    <section class="hint-card" aria-label={t("play.hint")}>
      <p class="quiet">{t("site.waiting")}</p>
    </section>
  ),
});

export function useHint(table: TableState): TableState {
  const [asked, setAsked] = useState<{ frame: Frame; advised?: Advised } | null>(null);
  const { frame, active } = table;
  if (!table.noteHint || !table.game.coaching) return table;
  const showing = asked?.frame === frame;
  const close = () => setAsked(null);
  const show = (advised: Advised) => setAsked({ frame, advised });
  const toggle = () => {
    if (showing) close();
    else if (!active) sayWhyIdle(table);
    else if (frame.moves) setAsked({ frame });
    else say(refusalText("roll_first"));
  };
  const advising = { ...table, advised: showing ? asked.advised : undefined };
  const card = showing && <HintCard table={advising} onAdvised={show} onClose={close} />;
  return { ...advising, hint: { card, toggle, show } };
}
