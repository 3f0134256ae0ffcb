import type { Verdict } from "../../core/wire";
import { gradeText, lossText } from "./words";

/** A move with its grade and its loss. */
export const gradedMove = (move: string, verdict: Verdict): string =>
  [`${move} —`, gradeText(verdict), lossText(verdict)].filter(Boolean).join(" ");
