import { hasText, t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";
import { deckAddress } from "../drills/decks";

/** Stands for every kind but the cube. */
export const MOVES = "moves";

export function kindText(game: GameModule, kind: string): string {
  const key = `${game.name}.kind.${kind}`;
  return hasText(key) ? t(key) : kind;
}

export const positionsAddress = (game: GameModule, kind: string, page = 1): string =>
  `/${game.name}/progress?kind=${kind}${page > 1 ? `&page=${page}` : ""}`;

export const drillAddress = (game: GameModule, kind: string): string =>
  deckAddress(game, kind === MOVES ? { deck: "mistakes" } : { kind });
