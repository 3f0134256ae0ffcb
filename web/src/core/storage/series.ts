// A game's place in its match. Each game is a save, and then an entry of the log, of its own.
import * as v from "valibot";
import { fields, INTEGER } from "./schemas";

/** `id` is that of the match's first game, and `number` counts from 1. */
export const PLACE = { id: v.string(), number: INTEGER };

export const PLACE_IN_MATCH = fields(PLACE);

export type PlaceInMatch = v.InferOutput<typeof PLACE_IN_MATCH>;

export const placeOf = ({ id, match }: { id: string; match?: PlaceInMatch | undefined }): PlaceInMatch =>
  match ?? { id, number: 1 };

/** The same in every tab and copy, so that a match cannot have two third games. */
export function following(save: Parameters<typeof placeOf>[0]): { id: string; match: PlaceInMatch } {
  const { id, number } = placeOf(save);
  return { id: `${id}-${number + 1}`, match: { id, number: number + 1 } };
}
