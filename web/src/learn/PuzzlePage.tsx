import type { GameModule } from "../games/module";

export function PuzzlePage(_: { game: GameModule }) {
  return null;
}
