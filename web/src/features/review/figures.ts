// What a game's verdicts add up to.
import type { Grade, Seat, Verdict } from "../../core/wire";

/** A move and its verdict. `at` is the move's number. */
export interface Judged {
  at: number;
  seat: Seat;
  verdict: Verdict;
}

export const MISTAKES = ["doubtful", "error", "blunder"] as const;

const PR_SCALE = 500;

export const isMistake = ({ grade }: Verdict): boolean => MISTAKES.some((mistake) => mistake === grade);

/** It comes from a search for a proof, so it has a winner or none, rather than chances. */
export const isByProof = ({ loss, luck, after }: Verdict): boolean =>
  loss === null && luck === null && Number.isInteger(after ?? 0);

export const chanceFor = (seat: Seat, mover: Seat, chance: number | null): number | null =>
  chance === null || seat === mover ? chance : 1 - chance;

function sumOf(figures: (number | null)[]): { sum: number; count: number } | null {
  const known = figures.filter((figure) => figure !== null);
  return known.length ? { sum: known.reduce((sum, figure) => sum + figure), count: known.length } : null;
}

export function tallyOf(moves: Judged[], seat: Seat) {
  const own = moves.filter((move) => move.seat === seat).map(({ verdict }) => verdict);
  const lost = sumOf(own.filter(({ grade }) => grade !== "forced").map(({ loss }) => loss));
  return {
    pr: lost && (lost.sum / lost.count) * PR_SCALE,
    luck: sumOf(own.map(({ luck }) => luck))?.sum ?? null,
    count: (grade: Grade) => own.filter((verdict) => verdict.grade === grade).length,
  };
}

const byLoss = (a: Judged, b: Judged) => (a.verdict.loss ?? 0) - (b.verdict.loss ?? 0);

/** Up to `most` of the mistakes, the costliest that are `gap` moves apart, in the order of the game. */
export function costliestApart(mistakes: Judged[], most: number, gap: number): Judged[] {
  const kept: Judged[] = [];
  for (const mistake of mistakes.toSorted(byLoss).reverse())
    if (kept.every(({ at }) => Math.abs(at - mistake.at) >= gap)) kept.push(mistake);
  return kept.slice(0, most).sort((a, b) => a.at - b.at);
}

/** The player's costliest mistake, or else anyone's. Among equals it is the last, which was never made good. */
export function worstOf(moves: Judged[], you: Seat | null): Judged | undefined {
  const mistakes = moves.filter(({ verdict }) => isMistake(verdict));
  const own = mistakes.filter(({ seat }) => seat === you);
  return (own.length ? own : mistakes).toSorted(byLoss).at(-1);
}
