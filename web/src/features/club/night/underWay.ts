// The nights to offer on the home page.
import { t } from "../../../core/messages";
import { listNights } from "../../../core/storage/nights";
import { findGame } from "../../../games/registry";
import { previewNight } from "./calls";
import { homeOf } from "./links";

/** Each costs a request. */
const MOST_NIGHTS = 4;

export async function nightsUnderWay(stop: AbortSignal) {
  const found = listNights()
    .slice(0, MOST_NIGHTS)
    .map(async (held) => {
      const night = await previewNight(held.code, stop);
      const game = findGame(held.game);
      if (!night || !game || night.stage === "finished") return [];
      const detail = () => [t("page.club"), night.title].filter(Boolean).join(" · ");
      return [{ href: homeOf(held), game, detail }];
    });
  return (await Promise.all(found)).flat();
}
