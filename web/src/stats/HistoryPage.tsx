import type { GameModule } from "../games/module";

export function HistoryPage(_: { game: GameModule }) {
  return null;
}
