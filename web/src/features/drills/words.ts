import { hasText, language, t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import type { Deck } from "./decks";
import { startOfDay } from "./schedule";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** "in 10 minutes", "tomorrow", "in 12 days". */
export function whenText(due: number, now: number): string {
  const minutes = Math.max(1, Math.round((due - now) / MINUTE_MS));
  const days = Math.round((startOfDay(due) - startOfDay(now)) / DAY_MS);
  // Only a word for tomorrow: "the day after tomorrow" is too long for a phone in any language.
  const words = new Intl.RelativeTimeFormat(language(), { numeric: days === 1 ? "auto" : "always" });
  return minutes <= 60 || !days ? words.format(minutes, "minute") : words.format(days, "day");
}

export function deckText(game: GameModule, deck: Deck): string {
  if ("deck" in deck) return t(`drills.deck.${deck.deck}`);
  const key = `${game.name}.kind.${deck.kind}`;
  return hasText(key) ? t(key) : t("drills.deck.mistakes");
}

export const pageTitle = (game: GameModule): string => `${t("page.drills")} · ${t(`${game.name}.name`)}`;
