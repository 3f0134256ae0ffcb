// How a match stands, in words.
import { t } from "../../core/messages";
import { other } from "../../core/record";
import type { Names } from "../../core/storage/save";
import type { Frame, Seat, Standing } from "../../core/wire";
import type { GameModule } from "../contract/game";

export const lengthText = (length: number): string => t("match.length", { length });

/** The score of `first` comes first. */
export const scoreText = (score: Standing["score"], first: Seat): string =>
  `${score[first]}–${score[other(first)]}`;

export function namedScoreText(score: Standing["score"], names: Names, first: Seat): string {
  const second = other(first);
  return t("match.score", {
    first: names[first],
    second: names[second],
    firstScore: score[first],
    secondScore: score[second],
  });
}

/** The length, the score and whatever is special in this game, short enough for a phone's title bar. */
export function standingText(game: GameModule, frame: Frame, first: Seat): string {
  const { match } = frame;
  if (!match) return "";
  const parts = [t("match.brief", { length: match.length }), scoreText(match.score, first)];
  return [...parts, game.termsText?.(frame)].filter(Boolean).join(" · ");
}

/** Who won a match or a session that is over. */
export function winnerText(
  { length, winner }: Pick<Standing, "length" | "winner">,
  you: Seat | null,
  names: Names,
): string {
  if (winner === null) return t("match.level");
  return t("match.won", { you: winner === you, name: names[winner], session: !length });
}
