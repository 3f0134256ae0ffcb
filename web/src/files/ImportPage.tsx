import type { GameModule } from "../games/module";

export const ImportPage = (_: { game: GameModule }) => null;
