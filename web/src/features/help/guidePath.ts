import type { Language } from "../../core/messages";
import type { GameName } from "../../table/contract/game";

export const guidePath = (game: GameName, language: Language): string =>
  `${language === "en" ? "" : `/${language}`}/${game}/guide`;
