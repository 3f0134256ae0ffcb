import type { GameModule } from "../games/module";

export function HelpSections(_: { game: GameModule }) {
  return null;
}
