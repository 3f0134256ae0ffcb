import type { GameModule } from "../games/module";

export function LessonPage(_: { game: GameModule }) {
  return null;
}
