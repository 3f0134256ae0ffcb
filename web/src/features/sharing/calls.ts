import { call } from "../../core/server/api";
import type { ExportAnswer, PositionAnswer } from "../../core/wire";
import type { Match } from "../../table/contract/match";
import type { ExportProps, Origin } from "./props";

export const findPosition = (game: string, from: { state: string } | { text: string }, stop: AbortSignal) =>
  call<PositionAnswer>(`games/${game}/position`, from, stop);

export const positionPath = (game: string, id: string): string =>
  `/${game}/position?id=${encodeURIComponent(id)}`;

export const importMatch = async (game: string, file: Blob, stop: AbortSignal): Promise<Match> =>
  (await call<{ match: Match }>(`games/${game}/import`, file, stop)).match;

function alone({ match, played }: Origin) {
  const earlier = match.games.slice(0, match.games.indexOf(played));
  return { match: { ...match, games: [played] }, earlier_scores: earlier.map(({ score }) => score) };
}

export function exportGame({ record, names, origin }: ExportProps, format: string, stop: AbortSignal) {
  const game = origin ? alone(origin) : { record, names };
  return call<ExportAnswer>(`games/${record.game}/export`, { ...game, format }, stop);
}
