import { hasText, t } from "../../core/messages";
import type { GameModule } from "../../table/contract/game";

export function kindText(game: GameModule, kind: string): string {
  const key = `${game.name}.kind.${kind}`;
  return hasText(key) ? t(key) : kind;
}

export const positionsAddress = (game: GameModule, kind: string, page = 1): string =>
  `/${game.name}/progress?kind=${kind}${page > 1 ? `&page=${page}` : ""}`;
