import type { GameModule } from "../games/module";

export function StatsPanel(_: { game: GameModule }) {
  return null;
}
