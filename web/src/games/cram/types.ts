import type { CramShapes } from "./wire";

export type Square = [row: number, column: number];
export type Domino = [Square, Square];

/** A half-made move is its first square. */
export type Cram = CramShapes & { draft: Square };

export const sameSquare = (a: Square, b: Square | null | undefined): boolean =>
  a[0] === b?.[0] && a[1] === b[1];

export const covers = (squares: readonly Square[], square: Square): boolean =>
  squares.some((each) => sameSquare(each, square));

export const columnName = (column: number): string => String.fromCharCode("a".charCodeAt(0) + column);

export const squareName = ([row, column]: Square): string => `${columnName(column)}${row + 1}`;
