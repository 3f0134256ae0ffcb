// A save: a record, and what is not part of the game.
import { randomHex } from "../random";
import type { Action, GameRecord, Seat } from "../record";
import type { Level } from "../wire";

export const SAVE_VERSION = 1;
export const LOCAL_MODES = ["computer", "local"] as const;
export const LEVELS = ["easy", "medium", "hard"] as const satisfies Level[];
/** The player's seat against the computer. */
export const HUMAN: Seat = 0;
export const LONGEST_NICKNAME = 24;

export type LocalMode = (typeof LOCAL_MODES)[number];
export type Names = [string, string];
export type Aid = "takeBack" | "hint" | "ownDice";

export interface Save {
  version: typeof SAVE_VERSION;
  id: string;
  /** Rises with every change but the clock's, so that a tab can tell when its copy is stale. */
  revision: number;
  record: GameRecord;
  /** Actions that the server has yet to judge, and the length of the record that they follow. */
  unsent?: { after: number; actions: Action[] } | undefined;
  /** The half-made turn, in the board's own form. */
  draft: unknown;
  finished: boolean;
  /** When it ended, so that it is logged for that day even if the page closed first. */
  finishedAt?: number;
  playedMs: number;
  level: Level;
  /** The levels at which the computer has moved. */
  levelsUsed: Level[];
  aids: Aid[];
  names: Names;
}

export const newSave = (record: GameRecord, level: Level, names: Names): Save => ({
  version: SAVE_VERSION,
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

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isLevel = (value: unknown): value is Level => LEVELS.includes(value as Level);

const isText = (value: unknown): value is string => typeof value === "string";

export const isSeat = (value: unknown): boolean => value === 0 || value === 1;

/** 256 bits, as a secret or a hash is written. */
export const isHex = (value: unknown): value is string =>
  typeof value === "string" && /^[0-9a-f]{64}$/.test(value);

export const isDay = (value: unknown): boolean =>
  typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value);

export const isTime = (value: unknown): value is number =>
  typeof value === "number" && !Number.isNaN(new Date(value).getTime());

export const isNames = (value: unknown): value is Names =>
  Array.isArray(value) && value.length === 2 && value.every(isText);

/** Checks the shape alone. Whether the actions are legal is for the server to say. */
export const isRecord = (value: unknown): value is GameRecord =>
  isObject(value) &&
  isText(value.game) &&
  isObject(value.options) &&
  Array.isArray(value.actions) &&
  value.actions.every(isObject);

const isUnsent = (value: unknown): boolean =>
  isObject(value) && Array.isArray(value.actions) && value.actions.every(isObject);

export const isSave = (value: unknown): value is Save =>
  isObject(value) &&
  value.version === SAVE_VERSION &&
  isText(value.id) &&
  Number.isSafeInteger(value.revision) &&
  isRecord(value.record) &&
  (value.unsent === undefined || isUnsent(value.unsent)) &&
  typeof value.finished === "boolean" &&
  (value.finishedAt === undefined || isTime(value.finishedAt)) &&
  Number.isFinite(value.playedMs) &&
  isLevel(value.level) &&
  Array.isArray(value.levelsUsed) &&
  value.levelsUsed.every(isLevel) &&
  Array.isArray(value.aids) &&
  value.aids.every(isText) &&
  isNames(value.names);

/** None, if the record has moved on without them, as a page from an earlier release would make it. */
export const unsentOf = ({ unsent, record }: Save): Action[] =>
  unsent?.after === record.actions.length ? unsent.actions : [];

export const actionsOf = (save: Save): Action[] => [...save.record.actions, ...unsentOf(save)];

export const sameRevision = (a: Save | undefined, b: Save | undefined): boolean =>
  a?.id === b?.id && a?.revision === b?.revision;

export const including = <Item>(items: Item[], item: Item): Item[] =>
  items.includes(item) ? items : [...items, item];
