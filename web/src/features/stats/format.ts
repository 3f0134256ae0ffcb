import { language, t } from "../../core/messages";
import type { Figure } from "./figures";

function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, at) => String(part).padStart(at ? 2 : 1, "0")).join(":");
}

export function figureText(figure: Figure, value: number | null): string {
  if (value === null) return "—";
  if (figure === "fastest") return clockText(value);
  if (figure === "currentStreak" || figure === "bestStreak") return t("stats.days", { count: value });
  return value.toLocaleString(language(), { style: figure === "winRate" ? "percent" : "decimal" });
}
