import { t } from "../../../core/messages";
import type { Names } from "../../../core/storage/save";
import { chancesIn, cubeVerdict, percent, signed } from "../figures";
import type { BackgammonAdvice, BackgammonAnalysis } from "../wire";
import { knownSetup } from "./ids";

export const seatNames = (): Names => [t("backgammon.seat", { seat: 0 }), t("backgammon.seat", { seat: 1 })];

export const nameOf = ({ text }: { text: string }): string => text || t("backgammon.passed");

/** The advice in one line. */
function choicesOf(advice: BackgammonAdvice | null): string {
  if (advice?.cube) return cubeVerdict(advice.cube);
  const best = advice?.plays.slice(0, 2) ?? [];
  return best.map((play, rank) => nameOf(play) + (rank ? ` (${signed(-play.loss)})` : "")).join(" · ");
}

export function summary(id: string, found: BackgammonAnalysis): string[] {
  const { seat, terms } = knownSetup(id);
  const chances = t("backgammon.coach.chances", chancesIn(found));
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
