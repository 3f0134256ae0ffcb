// A match from a file, whole. The library's list is kept apart from these, in `core/storage/matches.ts`.
import * as v from "valibot";
import { Format } from "../../core/storage/format";
import { NAMES, RECORD } from "../../core/storage/save";
import { anyObject, fields, INTEGER, pairOf, SEAT } from "../../core/storage/schemas";
import { Shelf } from "../../core/storage/shelf";
import type { Imported, Match, Warning } from "../../table/contract/match";

const MATCH_GAME = fields({
  record: RECORD.schema,
  winner: v.nullable(SEAT),
  points: v.nullable(INTEGER),
  score: pairOf(INTEGER),
});

const AS_READ = {
  players: NAMES,
  length: INTEGER,
  games: v.array(MATCH_GAME),
  date: v.nullable(v.string()),
};

/** As earlier releases kept it, for the life of a tab. */
export const MATCH = new Format<Match>([], fields(AS_READ));

const IMPORTED: v.GenericSchema<unknown, Imported> = fields({
  ...AS_READ,
  warnings: v.array(anyObject<Warning>()),
  records: v.array(RECORD.schema),
});

export const MATCH_FILE = new Format([], fields({ version: v.number(), id: v.string(), match: IMPORTED }));

export const matchFiles = new Shelf("matchFiles", MATCH_FILE);
