// Verdicts in words and marks.
import { hasText, language, refusalText, t } from "../../core/messages";
import { other } from "../../core/record";
import { troubleText } from "../../core/server/patience";
import type { Names } from "../../core/storage/save";
import type { Grade, Verdict } from "../../core/wire";
import { isByProof, type Judged } from "./figures";
import type { Review } from "./review";

export const MARKS: Partial<Record<Grade, string>> = { best: "✓", doubtful: "?!", error: "?", blunder: "??" };

export const decimal = (value: number, digits: number, signed = false): string =>
  value.toLocaleString(language(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
    signDisplay: signed ? "exceptZero" : "auto",
  });

export function GradeMark({ grade }: { grade: Grade }) {
  return MARKS[grade] ? (
    <span class={`grade-mark ${grade}`} aria-hidden="true">
      {MARKS[grade]}
    </span>
  ) : null;
}

export function gradeText(verdict: Verdict): string {
  const { grade, before, after } = verdict;
  if (isByProof(verdict) && grade !== "forced") {
    if (grade === "blunder") return t("review.threw");
    if (before === 0) return t("review.hopeless");
    if (after === 1) return t("review.kept");
  }
  const [text, fault] = [t(`review.grade.${grade}`), `match.fault.${verdict.fault}`];
  return hasText(fault) ? `${text}: ${t(fault)}` : text;
}

export const lossText = ({ loss }: Verdict): string => (loss && loss >= 0.0005 ? `−${decimal(loss, 3)}` : "");

/** A move with its grade and its loss. */
export const gradedMove = (move: string, verdict: Verdict): string =>
  [`${move} —`, gradeText(verdict), lossText(verdict)].filter(Boolean).join(" ");

/** How the game stands after a move. */
export function standingText({ seat, verdict }: Judged, names: Names): string {
  const { after, luck, match_after } = verdict;
  if (isByProof(verdict)) {
    if (after === null) return t("review.noProof");
    return t("review.winning", { name: names[after ? seat : other(seat)] });
  }
  return [
    after !== null && t("review.chance", { chance: after }),
    match_after !== null && t("match.chance", { chance: match_after }),
    luck !== null && t("review.luckOf", { luck: decimal(luck, 2, true) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** How far a review has got, and what holds it up, if anything. */
export const statusOf = ({ judged, total, stopped, refusal }: Review) => ({
  progress: t("review.progress", { judged, total, stopped: stopped.value }),
  trouble: troubleText() ?? (refusal.value && refusalText(refusal.value)),
});

/** The whole review in a sentence. */
export function storyText(moves: Judged[], worst: Judged | undefined, names: Names): string {
  if (worst) {
    const key = isByProof(worst.verdict) ? "review.story.threw" : "review.story.worst";
    return t(key, { number: worst.number, name: names[worst.seat] });
  }
  const unproved = moves.some(({ isCall, verdict }) => !isCall && verdict.grade === "unproved");
  return t(unproved ? "review.story.unproved" : "review.story.clean");
}
