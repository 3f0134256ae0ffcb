import { backgammon } from "./backgammon";
import { cram } from "./cram";
import type { GameModule } from "./module";

export type GameName = "backgammon" | "cram";

export const GAMES: GameModule[] = [backgammon, cram];

export const findGame = (name: unknown): GameModule | undefined => GAMES.find((game) => game.name === name);
