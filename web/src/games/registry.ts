import type { GameModule } from "../table/contract/game";
import { backgammon } from "./backgammon";
import { cram } from "./cram";

/** Here each game's own types are erased. A game is only ever handed what came from its own routes and saves. */
export const GAMES: GameModule[] = [backgammon, cram];

export const findGame = (name: unknown): GameModule | undefined => GAMES.find((game) => game.name === name);
