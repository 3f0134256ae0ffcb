// A past game's players and date, in words.
import { language, t } from "../../core/messages";
import type { Finished } from "../../core/storage/history";
import type { Filed } from "../../core/storage/matches";
import type { Names } from "../../core/storage/save";
import type { Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";

/** Making one takes longer than wording a hundred dates with it. */
const formats = new Map<string, Intl.DateTimeFormat>();

function worded(time: number, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([language(), options]);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language(), options);
  formats.set(key, format);
  return format.format(time);
}

export const dayText = (time: number) => worded(time, { dateStyle: "medium" });

export const filedDayText = ({ time, dated }: Filed): string =>
  dated ? dayText(time) : t("library.added", { date: dayText(time) });

export const dateText = ({ finishedAt }: Finished) =>
  worded(finishedAt, { dateStyle: "medium", timeStyle: "short" });

export function namesOf(game: GameModule, { mode, you, names }: Finished): Names {
  const nameOf = (seat: Seat) => {
    if (mode === "computer") return t(seat === you ? "play.you" : "play.computer");
    if (mode === "room") return names[seat] || t(seat === you ? "play.you" : "room.friend");
    return names[seat] || t(`${game.name}.seat`, { seat });
  };
  return [nameOf(0), nameOf(1)];
}

export function namesInFile(game: GameModule, { players }: { players: Names }): Names {
  const nameOf = (seat: Seat) => players[seat] || t(`${game.name}.seat`, { seat });
  return [nameOf(0), nameOf(1)];
}

export const againstText = ([first, second]: Names): string => t("library.against", { first, second });
