// A hint at the table: it fetches the advice unless it is given some, and offers to make the picked move.

import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { referee } from "../../core/referee";
import { announce } from "../../ui/Announcer";
import { openDialogs } from "../../ui/Dialog";
import { useLifetime, useLoaded } from "../../ui/hooks";
import { Icon } from "../../ui/Icon";
import { report, say } from "../../ui/notice";
import type { Advised, TableState } from "../contract/game";
import { AdvicePanel } from "./AdvicePanel";

interface Props {
  table: TableState;
  onAdvised(advised: Advised): void;
  onClose(): void;
}

export function HintCard({ table, onAdvised, onClose }: Props) {
  const { game, frame, advised } = table;
  const closed = useLifetime((signal) => signal);
  const coaching = useLoaded(game, async () => game.coaching?.());

  useEffect(() => {
    if (advised) return;
    const ask = async () => {
      announce(t("coach.thinking"));
      const advice = await referee.hint(game.name, frame, closed);
      const noted = await table.noteHint?.();
      if (closed.aborted) return;
      if (noted) onAdvised({ advice, pick: 0 });
      else onClose();
    };
    ask().catch((error: unknown) => {
      if (!closed.aborted) onClose();
      report(error);
    });
  }, []);

  useEffect(() => {
    if (!advised || !coaching) return;
    coaching.makeWay?.(table, advised);
    announce(coaching.spoken(advised));
  }, [advised, coaching]);

  const make = advised && coaching?.maker(table, advised);
  const makeAndClose = () => {
    if (!make || !table.active) return;
    say(null);
    make();
    onClose();
  };
  return (
    <section
      class="hint-card"
      aria-label={t("play.hint")}
      onKeyDown={({ key }) => key === "Escape" && !openDialogs.value && onClose()}
    >
      {advised ? (
        <AdvicePanel game={game} {...advised} onPick={(pick) => onAdvised({ ...advised, pick })} />
      ) : (
        <p class="quiet">{t("coach.thinking")}</p>
      )}
      {make && (
        <button type="button" class="make" onClick={makeAndClose}>
          {t("coach.make")}
        </button>
      )}
      <button type="button" onClick={onClose}>
        <Icon name="close" />
        <span class={make ? "unseen" : undefined}>{t("coach.dismiss")}</span>
      </button>
    </section>
  );
}
