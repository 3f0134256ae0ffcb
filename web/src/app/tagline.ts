import { language, t } from "../core/messages";
import { GAMES } from "../games/registry";

export const tagline = (): string =>
  t("site.tagline", {
    games: new Intl.ListFormat(language()).format(GAMES.map(({ name }) => t(`${name}.name`))),
  });
