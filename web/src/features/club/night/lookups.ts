// Finding one's way in a night's view.
import type { NightView, PlayerView, RoundView, Seat, TableView } from "../../../core/wire";

export interface Placed {
  round: number;
  table: TableView;
  seat: Seat;
}

export const playerIn = (night: NightView, id: number | null | undefined): PlayerView | undefined =>
  night.players.find((player) => player.id === id);

export const nameIn = (night: NightView, id: number): string => playerIn(night, id)?.name ?? "";

export const fieldOf = (night: NightView): PlayerView[] =>
  night.players.filter(({ withdrawn }) => !withdrawn);

export const liveTables = (round: RoundView | undefined): TableView[] =>
  round?.tables.filter(({ result }) => !result) ?? [];

export function placeAt(round: RoundView | undefined, player: number): Placed | undefined {
  const table = round?.tables.find(({ players }) => players.includes(player));
  return round && table && { round: round.number, table, seat: table.players[0] === player ? 0 : 1 };
}

/** The table that waits for this player, or at which they are playing. */
export function liveTableOf(night: NightView, player: number): Placed | undefined {
  const placed = placeAt(night.rounds.at(-1), player);
  return placed?.table.result ? undefined : placed;
}

/** The organiser gave it its result, which the room may not show. */
export const isRuled = ({ result }: TableView): boolean =>
  result?.by === "organiser" || result?.by === "forfeit";

export const takesEntries = (night: NightView): boolean => night.entry_open && night.stage !== "finished";
