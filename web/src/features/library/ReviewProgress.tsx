import type { GameModule } from "../../table/contract/game";

export const ReviewProgress = (_: { game: GameModule }) => null;
