// How far a set of rolls is from what chance predicts.
import { range } from "../../core/range";

export const FACES = range(6, 1);
/** With fewer, a face or a double is expected too seldom for the test to mean anything. */
const FEWEST_ROLLS = 30;

export interface Tally {
  faces: number[];
  /** Throws of two dice, which leaves out the opening's single die. */
  rolls: number;
  doubles: number;
}

export type Verdict = { kind: "few" | "fair" | "odd" | "suspect"; odds: number };

export function tally(throws: number[][]): Tally {
  const dice = throws.flat();
  const pairs = throws.filter(({ length }) => length === 2);
  return {
    faces: FACES.map((face) => dice.filter((die) => die === face).length),
    rolls: pairs.length,
    doubles: pairs.filter(([first, second]) => first === second).length,
  };
}

export const expectedOfFace = ({ faces }: Tally): number => faces.reduce((a, b) => a + b) / FACES.length;

/** How often fair dice stray this far: chi-squared on the faces (5 degrees of freedom) and the doubles (1). */
export function chanceOfStraying(counted: Tally): number {
  const { faces, rolls, doubles } = counted;
  const expected = expectedOfFace(counted);
  const ofFaces = faces.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  const half = (ofFaces + (doubles - rolls / 6) ** 2 / ((rolls * 5) / 36)) / 2;
  // With 6 degrees of freedom the tail has this closed form.
  return Math.exp(-half) * (1 + half + half ** 2 / 2);
}

export function verdictOn(counted: Tally): Verdict {
  if (counted.rolls < FEWEST_ROLLS) return { kind: "few", odds: 1 };
  const chance = chanceOfStraying(counted);
  return { kind: chance > 0.02 ? "fair" : chance > 0.001 ? "odd" : "suspect", odds: Math.round(1 / chance) };
}
