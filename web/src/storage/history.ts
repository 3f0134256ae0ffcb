// The log of finished games. Statistics are derived from it, so a game that is logged once counts once.
import type { GameRecord, Seat } from "../record";
import type { Level, Outcome } from "../wire";
import { database } from "./database";
import { type Aid, isLevel, isNames, isObject, isRecord, type LocalMode, type Names } from "./save";

export const FINISHED_VERSION = 1;

export interface Finished {
  version: typeof FINISHED_VERSION;
  /** The save's id, or for a room one that names the round without giving its invite away. */
  id: string;
  mode: LocalMode | "room";
  record: GameRecord;
  /** Null in a two-player game. */
  you: Seat | null;
  /** Nicknames, empty where none was given. */
  names: Names;
  outcome: Omit<Outcome, "kind">;
  /** How many turns each seat played. */
  turns: [number, number];
  finishedAt: number;
  /** The local calendar day, as YYYY-MM-DD, where the player then was. */
  day: string;
  playedMs: number;
  levelsUsed: Level[];
  aids: Aid[];
}

const isSeat = (value: unknown) => value === 0 || value === 1;

export const isFinished = (value: unknown): value is Finished =>
  isObject(value) &&
  value.version === FINISHED_VERSION &&
  typeof value.id === "string" &&
  ["computer", "local", "room"].includes(value.mode as string) &&
  isRecord(value.record) &&
  (value.you === null || isSeat(value.you)) &&
  isNames(value.names) &&
  isObject(value.outcome) &&
  isSeat(value.outcome.winner) &&
  Number.isSafeInteger(value.outcome.points) &&
  typeof value.outcome.reason === "string" &&
  Array.isArray(value.turns) &&
  value.turns.length === 2 &&
  value.turns.every(Number.isSafeInteger) &&
  typeof value.finishedAt === "number" &&
  !Number.isNaN(new Date(value.finishedAt).getTime()) &&
  typeof value.day === "string" &&
  /^\d{4}-\d\d-\d\d$/.test(value.day) &&
  Number.isFinite(value.playedMs) &&
  Array.isArray(value.levelsUsed) &&
  value.levelsUsed.every(isLevel) &&
  Array.isArray(value.aids);

/** One game's log, oldest first. Empty where storage is blocked. */
export async function listFinished(game: string): Promise<Finished[]> {
  const values: unknown[] = await database()
    .then((db) => db.getAll("history"))
    .catch(() => []);
  return values
    .filter(isFinished)
    .filter(({ record }) => record.game === game)
    .sort((a, b) => a.finishedAt - b.finishedAt);
}
