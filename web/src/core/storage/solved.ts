// The date of the last daily puzzle that this browser solved, for each game.
import * as v from "valibot";
import { Format } from "./format";
import { Item } from "./item";
import { DAY, fields, OBJECT } from "./schemas";

export const SOLVED = v.pipe(OBJECT, v.record(v.string(), DAY));

export type Solved = v.InferOutput<typeof SOLVED>;

const item = new Item("localStorage", "tablier.puzzles", new Format([], fields({ solved: SOLVED })));

export const lastSolved = (): Solved => item.read()?.solved ?? {};

export const wasSolved = (game: string, date: string): boolean => lastSolved()[game] === date;

export function rememberSolved(game: string, date: string): void {
  item.write({ ...item.read(), solved: { ...lastSolved(), [game]: date } });
}
