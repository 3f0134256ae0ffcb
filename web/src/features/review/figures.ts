// What a game's verdicts add up to.

import { prOf } from "../../core/storage/history";
import { CUBE, type Losses, type Side } from "../../core/storage/reviews";
import type { Grade, Seat, Verdict } from "../../core/wire";

type Placed = { frame: number; position: string };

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
const counts = ({ counts, grade, loss }: Verdict): boolean => counts ?? (grade !== "forced" && loss !== null);

const kindOf = ({ isCall, verdict }: Judged): string | null => (isCall ? CUBE : (verdict.kind ?? null));

export const together = (all: Losses[]): Losses =>
  all.reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]], [0, 0, 0]);

/** What one seat's verdicts come to. Only with `steps` can its mistakes be found again. */
export function sideOf(moves: Judged[], seat: Seat, steps: Placed[] = []): Side {
  const made = moves.filter((move) => move.seat === seat);
  const losses: Side["losses"] = {};
  for (const move of made) {
    const [kind, loss] = [kindOf(move) ?? "", move.verdict.loss];
    if (loss !== null)
      losses[kind] = together([losses[kind] ?? [0, 0, 0], [loss, Number(counts(move.verdict)), loss ** 2]]);
  }
  return {
    luck: sumOf(made.map(({ verdict }) => verdict.luck)),
    unproved: made.filter(({ verdict }) => verdict.grade === "unproved").length,
    losses,
    mistakes: made
      .filter(({ verdict }) => isMistake(verdict))
      .map((move) => {
        const { frame = 0, position = "" } = steps[move.at] ?? {};
        return [frame, move.verdict.grade, move.verdict.loss, kindOf(move), position];
      }),
  };
}

export const lossesOf = (sides: Side[], isWanted: (kind: string) => boolean = () => true): Losses =>
  together(
    sides.flatMap(({ losses }) =>
      Object.entries(losses).flatMap(([kind, of]) => (isWanted(kind) ? [of] : [])),
    ),
  );

export const rateOf = ([lost, decisions]: Losses): number | null => prOf({ lost, decisions });

/** One player's figures over one game or many. */
export function tallyOf(sides: Side[]) {
  const all = lossesOf(sides);
  return {
    lost: all[0],
    pr: rateOf(all),
    prMoves: rateOf(lossesOf(sides, (kind) => kind !== CUBE)),
    prCalls: rateOf(lossesOf(sides, (kind) => kind === CUBE)),
    luck: sumOf(sides.map(({ luck }) => luck)),
    count: (grade: Grade) =>
      grade === "unproved"
        ? (sumOf(sides.map(({ unproved }) => unproved)) ?? 0)
        : sides.flatMap(({ mistakes }) => mistakes).filter((mistake) => mistake[1] === grade).length,
  };
}

type Fortunes = { lost: number; luck: number | null };

/** Less equity than this explains no result. */
const TELLING = 0.08;

/**
 * Which pushed the result the way it went. "both" if the lesser is at least half of the greater, and "despite"
 * if the dice did so against play that went the other way.
 */
export function decidedBy(own: Fortunes, opposite: Fortunes, won: boolean) {
  const toward = (lead: number) => (won ? lead : -lead);
  const [dice, play] = [toward((own.luck ?? 0) - (opposite.luck ?? 0)), toward(opposite.lost - own.lost)];
  if (Math.max(dice, play) < TELLING) return null;
  if (Math.min(dice, play) >= Math.max(dice, play) / 2) return "both";
  return play > dice ? "play" : play <= -TELLING ? "despite" : "dice";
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
