// The match last imported. It lasts as long as the tab, so that a reload leaves its review open.
import { signal } from "@preact/signals";
import * as v from "valibot";
import { Format } from "../../core/storage/format";
import { Item } from "../../core/storage/item";
import { NAMES, RECORD } from "../../core/storage/save";
import { anyObject, fields, INTEGER, pairOf, SEAT } from "../../core/storage/schemas";
import type { CubeAction, Match, MatchGame } from "../../games/backgammon/wire";

const MATCH_GAME = fields({
  record: RECORD.schema as v.GenericSchema<unknown, MatchGame["record"]>,
  winner: v.nullable(SEAT),
  points: v.nullable(INTEGER),
  score: pairOf(INTEGER),
  cube: v.array(anyObject<CubeAction>()),
  cube_value: INTEGER,
  cube_owner: v.nullable(SEAT),
});

export const MATCH = new Format<Match>(
  [],
  fields({
    players: NAMES,
    length: INTEGER,
    games: v.array(MATCH_GAME),
    crawford: v.boolean(),
    jacoby: v.boolean(),
    date: v.nullable(v.string()),
    cubeless: v.optional(v.boolean(), false),
    after_crawford: v.optional(v.boolean(), false),
  }),
);

const item = new Item("sessionStorage", "tablier.imported", MATCH);

export const imported = signal(item.read() ?? null);

export function keepImported(match: Match | null): void {
  imported.value = match;
  // First, so that a match too large to store does not leave the one before it.
  item.write(null);
  item.write(match);
}
