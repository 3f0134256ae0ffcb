import { loadTexts } from "../../core/messages/loading";
import type { Frame } from "../../core/wire";
import type { GameModule } from "./game";

/** The module that shows these frames, with its texts. */
export async function moduleFor(game: GameModule, frames: Frame[]): Promise<GameModule> {
  if (!frames[0]?.match || !game.inMatch) return game;
  const [inMatch] = await Promise.all([game.inMatch(), loadTexts("match")]);
  return inMatch;
}
