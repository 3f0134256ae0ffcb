// The pages under a game's own, by the last part of their address.
import type { GameModule } from "../games/module";
import { VIEWER_TEXTS } from "../viewer/texts";
import { lazy } from "./lazy";

type Props = { game: GameModule };

export const GAME_PAGES = {
  history: lazy<Props>(async () => (await import("../stats/HistoryPage")).HistoryPage, {
    texts: VIEWER_TEXTS,
  }),
  lesson: lazy<Props>(async () => (await import("../learn/LessonPage")).LessonPage, { texts: ["learn"] }),
  puzzle: lazy<Props>(async () => (await import("../learn/PuzzlePage")).PuzzlePage, { texts: ["learn"] }),
  dice: lazy<Props>(async () => (await import("../data/DicePage")).DicePage, { texts: ["data"] }),
  import: lazy<Props>(async () => (await import("../files/ImportPage")).ImportPage, {
    texts: ["files", ...VIEWER_TEXTS],
  }),
  position: lazy<Props>(async () => (await import("../files/PositionPage")).PositionPage, {
    texts: ["files", "coach"],
  }),
};

export type GamePageName = "import" | "position" | "history" | "lesson" | "puzzle" | "dice";
