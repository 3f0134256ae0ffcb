import { language, t } from "../../core/messages";
import type { CubeAdvice } from "./wire";

const figure = (value: number, digits: number, options: Intl.NumberFormatOptions) =>
  value
    .toLocaleString(language(), { minimumFractionDigits: digits, maximumFractionDigits: digits, ...options })
    .replace("-", "−");

export const percent = (chance: number) => figure(chance, 1, { style: "percent" });
export const signed = (equity: number) => figure(equity, 3, { signDisplay: "exceptZero" });

/** As the texts about chances take them. */
export const chancesIn = (figures: Pick<CubeAdvice, "win" | "win_gammon" | "lose_gammon">) => ({
  win: percent(figures.win),
  gammon: percent(figures.win_gammon),
  against: percent(figures.lose_gammon),
});

export function cubeVerdict({
  double,
  take,
  too_good,
}: Pick<CubeAdvice, "double" | "take" | "too_good">): string {
  const action = too_good ? "tooGood" : double ? "double" : "none";
  return t("backgammon.coach.cube.action", { action, take });
}
