import type { GameModule } from "../games/module";

export const PositionPage = (_: { game: GameModule }) => null;
