import { call } from "../../core/server/api";
import { gamesOfMatch, listFinished } from "../../core/storage/history";
import type { ExportAnswer, GameRecord, PositionAnswer } from "../../core/wire";
import type { Imported, Match } from "../../table/contract/match";
import type { ExportProps, Origin } from "./props";

export const findPosition = (game: string, from: { state: string } | { text: string }, stop: AbortSignal) =>
  call<PositionAnswer>(`games/${game}/position`, from, stop);

export const positionPath = (game: string, id: string): string =>
  `/${game}/position?id=${encodeURIComponent(id)}`;

export async function importMatch(game: string, file: Blob, stop: AbortSignal): Promise<Imported> {
  const { match, records } = await call<{ match: Imported; records: GameRecord[] }>(
    `games/${game}/import`,
    file,
    stop,
  );
  return { ...match, records };
}

/** Without what the page has added to it. */
const asRead = ({ records: _, ...match }: Match & Partial<Imported>) => match;

function alone({ match, played }: Origin) {
  const earlier = match.games.slice(0, match.games.indexOf(played));
  return { match: { ...asRead(match), games: [played] }, earlier_scores: earlier.map(({ score }) => score) };
}

async function bodyOf(props: ExportProps) {
  const { game, names } = props;
  if ("record" in props) return props.origin ? alone(props.origin) : { record: props.record, names };
  if ("match" in props.whole) return { match: asRead(props.whole.match) };
  const games = gamesOfMatch(await listFinished(game.name), props.whole.logged);
  return { records: games.map(({ record }) => record), names };
}

export const exportGame = async (props: ExportProps, format: string, stop: AbortSignal) =>
  call<ExportAnswer>(`games/${props.game.name}/export`, { ...(await bodyOf(props)), format }, stop);
