// The match last imported. It lasts as long as the tab, so that a reload leaves its review open.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Format } from "../../core/storage/format";
import { Item } from "../../core/storage/item";
import { NAMES, RECORD } from "../../core/storage/save";
import { anyObject, fields, INTEGER, pairOf, SEAT } from "../../core/storage/schemas";
import type { Imported, Match, Warning } from "../../table/contract/match";

const MATCH_GAME = fields({
  record: RECORD.schema,
  winner: v.nullable(SEAT),
  points: v.nullable(INTEGER),
  score: pairOf(INTEGER),
});

/** One that an earlier release stored lacks what the review needs, and is imported again. */
export const MATCH = new Format<Match & { [Added in "warnings" | "records"]?: Imported[Added] | undefined }>(
  [],
  fields({
    players: NAMES,
    length: INTEGER,
    games: v.array(MATCH_GAME),
    date: v.nullable(v.string()),
    warnings: v.optional(v.array(anyObject<Warning>())),
    records: v.optional(v.array(RECORD.schema)),
  }),
);

const item = new Item("sessionStorage", "tablier.imported", MATCH);

export const imported = signal(item.read() ?? null);

export function keepImported(match: Imported | null): void {
  imported.value = match;
  // First, so that a match too large to store does not leave the one before it.
  item.write(null);
  item.write(match);
}
