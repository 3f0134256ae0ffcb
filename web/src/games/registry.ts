import type { GameModule } from "../table/contract/game";
import { backgammon } from "./backgammon";
import { cram } from "./cram";

export const GAMES: GameModule[] = [backgammon, cram];

export const findGame = (name: unknown): GameModule | undefined => GAMES.find((game) => game.name === name);
