// The games that wait for a review in the background, so that a reload takes the work up again.
import * as v from "valibot";
import { Format, type ValueOf } from "./format";
import { Item } from "./item";
import { fields, INTEGER } from "./schemas";

export const UNREVIEWED = new Format(
  [],
  fields({
    /** With `again`, a review that is already stored is to be replaced. */
    games: v.array(fields({ game: v.string(), id: v.string(), again: v.optional(v.boolean()) })),
    /** How many have been reviewed since the list was last empty. */
    done: INTEGER,
    stopped: v.boolean(),
  }),
);

export type Unreviewed = ValueOf<typeof UNREVIEWED>;

export const unreviewed = new Item("localStorage", "tablier.unreviewed", UNREVIEWED);
