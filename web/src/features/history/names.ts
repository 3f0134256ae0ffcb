import { language, t } from "../../core/messages";
import type { Finished } from "../../core/storage/history";
import type { Names } from "../../core/storage/save";
import type { Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";

export const dateText = ({ finishedAt }: Finished) =>
  new Date(finishedAt).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export function namesOf(game: GameModule, { mode, you, names }: Finished): Names {
  const nameOf = (seat: Seat) => {
    if (mode === "computer") return t(seat === you ? "play.you" : "play.computer");
    if (mode === "room") return names[seat] || t(seat === you ? "play.you" : "room.friend");
    return names[seat] || t(`${game.name}.seat`, { seat });
  };
  return [nameOf(0), nameOf(1)];
}
