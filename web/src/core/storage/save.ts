// A save: a record, and what is not part of the game.
import * as v from "valibot";
import { randomHex } from "../random";
import { type Action, type GameRecord, LEVELS, type Level, MATCH_RECORD_VERSION, type Seat } from "../wire";
import { Format, type ValueOf } from "./format";
import { anyObject, DURATION, fields, INTEGER, OBJECT, pairOf, TIME } from "./schemas";
import { PLACE_IN_MATCH } from "./series";

export const LOCAL_MODES = ["computer", "local"] as const;
/** The player's seat against the computer. */
export const HUMAN: Seat = 0;

export type LocalMode = (typeof LOCAL_MODES)[number];
export type Names = [string, string];
export type Aid = "takeBack" | "hint" | "tutor" | "ownDice" | "weakerHard";

export const LEVEL = v.picklist(LEVELS);
export const NAMES = pairOf(v.string());
/** An aid that this page does not know still counts as help. */
export const AIDS = v.array(v.string() as v.GenericSchema<Aid>);
const ACTIONS = v.array(anyObject<Action>());

/** The shape alone. Whether the actions are legal is for the referee to say. */
export const RECORD = new Format<GameRecord>(
  [],
  fields({ version: v.number(), game: v.string(), options: OBJECT, actions: ACTIONS }),
  MATCH_RECORD_VERSION,
);

export const SAVE = new Format(
  [],
  fields({
    version: v.number(),
    id: v.string(),
    /** Rises with every change but the clock's, so that a tab can tell when its copy is stale. */
    revision: INTEGER,
    record: RECORD.schema,
    /** Actions that the referee has yet to judge, and the length of the record that they follow, if any. */
    unsent: v.optional(fields({ after: v.fallback(v.number(), -1), actions: ACTIONS })),
    /** The half-made turn, in the board's own form. */
    draft: v.optional(v.unknown(), null),
    finished: v.boolean(),
    /** When it ended, so that it is logged for that day even if the page closed first. */
    finishedAt: v.optional(TIME),
    /** From the second game of a match. */
    match: v.optional(PLACE_IN_MATCH),
    /** The game is finished, and its match is not. */
    goesOn: v.optional(v.boolean()),
    playedMs: DURATION,
    level: LEVEL,
    /** The levels at which the computer has moved. */
    levelsUsed: v.array(LEVEL),
    aids: AIDS,
    names: NAMES,
  }),
);

export type Save = ValueOf<typeof SAVE>;

export const newSave = (record: GameRecord, level: Level, names: Names): Save => ({
  version: SAVE.version,
  id: randomHex(16),
  revision: 0,
  record,
  draft: null,
  finished: false,
  playedMs: 0,
  level,
  levelsUsed: [],
  aids: [],
  names,
});

/** None, if the record has moved on without them, as a page from an earlier release would make it. */
export const unsentOf = ({ unsent, record }: Save): Action[] =>
  unsent?.after === record.actions.length ? unsent.actions : [];

export const actionsOf = (save: Save): Action[] => [...save.record.actions, ...unsentOf(save)];

export const sameRevision = (a: Save | undefined, b: Save | undefined): boolean =>
  a?.id === b?.id && a?.revision === b?.revision;

export const including = <Item>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items : [...items, item];
