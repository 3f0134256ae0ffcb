import type { GameModule } from "../games/module";

export function DicePage(_: { game: GameModule }) {
  return null;
}
