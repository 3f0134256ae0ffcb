import type { GameName } from "../games/registry";
import type { Language } from "../messages";

export const guidePath = (game: GameName, language: Language): string =>
  `${language === "en" ? "" : `/${language}`}/${game}/guide`;
