// A deck's figures, and the ways to go on with it.
import { language, t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { navigate } from "../../ui/router";
import { type Card, type Deck, deckAddress } from "./decks";
import { type Extra, NEW_A_DAY, type Standing } from "./queue";
import { whenText } from "./words";

interface Props {
  game: GameModule;
  deck: Deck;
  standing: Standing<Card>;
  /** Begins a sitting at this address. */
  onStart?(href: string): void;
}

export function DeckStanding({ game, deck, standing, onStart = navigate }: Props) {
  const { queue, due, unseen, learned, missed, begunToday, nextDue } = standing;
  const now = Date.now();
  const more = Math.min(unseen, NEW_A_DAY);
  const ways: [count: number, text: "start" | "missed" | "more", extra: Extra][] = queue.length
    ? [[queue.length, "start", {}]]
    : [
        [missed, "missed", { missedBefore: now }],
        [more, "more", { newCards: begunToday + more }],
      ];
  return (
    <>
      <dl class="stats-figures">
        {(["due", "unseen", "learned"] as const).map((figure) => (
          <div key={figure}>
            <dt>{t(`drills.${figure}`)}</dt>
            <dd>{{ due, unseen, learned }[figure].toLocaleString(language())}</dd>
          </div>
        ))}
      </dl>
      <div class="drill-ways">
        {ways
          .filter(([count]) => count)
          .map(([count, text, extra], at) => (
            <button
              key={text}
              type="button"
              class={at ? undefined : "primary"}
              onClick={() => onStart(deckAddress(game, deck, extra))}
            >
              {t(`drills.${text}`, { count })}
            </button>
          ))}
      </div>
      {!due && nextDue !== null && (
        <p class="quiet">{t("drills.nextDue", { when: whenText(nextDue, now) })}</p>
      )}
    </>
  );
}
