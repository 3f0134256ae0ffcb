import type { Language } from "../../core/messages";
import type { GameName } from "../../core/messages/games";

export const guidePath = (game: GameName, language: Language): string =>
  `${language === "en" ? "" : `/${language}`}/${game}/guide`;
