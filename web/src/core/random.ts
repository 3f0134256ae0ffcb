// Chance, from the browser's cryptographic generator, which plain-http pages have too.
import type { Draw } from "./wire";

const WORDS = 2 ** 32;

const randomWord = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** The numbers that a draw asks for, from a stream of 32-bit words. */
export function drawValues(
  { count, sides, distinct }: Pick<Draw, "count" | "sides" | "distinct">,
  nextWord: () => number = randomWord,
): number[] {
  // Words past the last whole multiple of `sides` would favour the low numbers.
  const limit = WORDS - (WORDS % sides);
  const values: number[] = [];
  while (values.length < count) {
    const word = nextWord();
    const value = (word % sides) + 1;
    if (word < limit && !(distinct && values.includes(value))) values.push(value);
  }
  return values;
}

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
