import { t } from "../../../core/messages";
import type { Names } from "../../../core/storage/save";
import { percent, signed } from "../figures";
import type { BackgammonAdvice, BackgammonAnalysis, CubeAdvice } from "../wire";
import { knownSetup } from "./ids";

export const seatNames = (): Names => [t("backgammon.seat", { seat: 0 }), t("backgammon.seat", { seat: 1 })];

export const nameOf = ({ text }: { text: string }): string => text || t("backgammon.passed");

export const cubeVerdict = ({
  double,
  take,
  too_good,
}: Pick<CubeAdvice, "double" | "take" | "too_good">): string =>
  t("backgammon.coach.cube.action", { action: too_good ? "tooGood" : double ? "double" : "none", take });

/** The advice in one line. */
function choicesOf(advice: BackgammonAdvice | null): string {
  if (advice?.cube) return cubeVerdict(advice.cube);
  const best = advice?.plays.slice(0, 2) ?? [];
  return best.map((play, rank) => nameOf(play) + (rank ? ` (${signed(-play.loss)})` : "")).join(" · ");
}

export function summary(id: string, found: BackgammonAnalysis): string[] {
  const { seat, terms } = knownSetup(id);
  const chances = t("backgammon.coach.chances", {
    win: percent(found.win),
    gammon: percent(found.win_gammon),
    against: percent(found.lose_gammon),
  });
  const details = [
    `${t("backgammon.coach.equity")} ${signed(found.equity)}`,
    found.match_win !== null && t("backgammon.analysis.match", { chance: percent(found.match_win) }),
    terms?.crawford && t("backgammon.match.crawford"),
    terms?.jacoby && t("backgammon.match.jacoby"),
    found.weakened && t("backgammon.coach.rough"),
  ];
  return [
    `${t("backgammon.seat", { seat })}: ${chances}`,
    details.filter(Boolean).join(" · "),
    choicesOf(found.advice),
  ];
}
