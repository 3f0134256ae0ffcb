import { call } from "../api";
import type { GameRecord } from "../record";
import type { Names } from "../storage/save";
import type { ExportAnswer, ImportAnswer, Match } from "../wire";

export interface Position {
  /** By their names, the one for links first. */
  ids: Record<string, string>;
  record: GameRecord;
  /** The same with the seats exchanged. */
  swapped: GameRecord;
}

export const findPosition = (game: string, from: { state: string } | { text: string }, stop: AbortSignal) =>
  call<Position>(`games/${game}/position`, from, stop);

export const positionPath = (game: string, id: string): string =>
  `/${game}/position?id=${encodeURIComponent(id)}`;

export const importMatch = async (game: string, file: Blob, stop: AbortSignal): Promise<Match> =>
  (await call<ImportAnswer>(`games/${game}/import`, file, stop)).match;

export const exportGame = async (record: GameRecord, names: Names, format: string, stop: AbortSignal) =>
  (await call<ExportAnswer>(`games/${record.game}/export`, { record, names, format }, stop)).text;
