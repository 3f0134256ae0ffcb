// What a game's verdicts add up to.
import { prOf } from "../../core/storage/history";
import type { Grade, Seat, Verdict } from "../../core/wire";

/** A move or a call, and its verdict. `at` is its place among the game's steps. */
export interface Judged {
  at: number;
  number: number;
  isCall: boolean;
  seat: Seat;
  verdict: Verdict;
}

export const MISTAKES = ["doubtful", "error", "blunder"] as const;

export const isMistake = ({ grade }: Verdict): boolean => MISTAKES.some((mistake) => mistake === grade);

/** It comes from a search for a proof, so it has a winner or none, rather than chances. */
export const isByProof = ({ loss, luck, after, counts }: Verdict): boolean =>
  counts === null && loss === null && luck === null && Number.isInteger(after ?? 0);

export const chanceFor = (seat: Seat, mover: Seat, chance: number | null): number | null =>
  chance === null || seat === mover ? chance : 1 - chance;

function sumOf(figures: (number | null)[]): number | null {
  const known = figures.filter((figure) => figure !== null);
  return known.length ? known.reduce((sum, figure) => sum + figure) : null;
}

/** In a match the coach says what counts as a decision. In a single game, any move with a choice does. */
export function errorsOf(moves: Judged[]): { lost: number; decisions: number } {
  const verdicts = moves.map(({ verdict }) => verdict);
  return {
    lost: sumOf(verdicts.map(({ loss }) => loss)) ?? 0,
    decisions: verdicts.filter(({ counts, grade, loss }) => counts ?? (grade !== "forced" && loss !== null))
      .length,
  };
}

const rateOf = (moves: Judged[]): number | null => prOf(errorsOf(moves));

export function tallyOf(moves: Judged[], seat: Seat) {
  const made = moves.filter((move) => move.seat === seat);
  const own = made.map(({ verdict }) => verdict);
  return {
    pr: rateOf(made),
    prMoves: rateOf(made.filter(({ isCall }) => !isCall)),
    prCalls: rateOf(made.filter(({ isCall }) => isCall)),
    luck: sumOf(own.map(({ luck }) => luck)),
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
