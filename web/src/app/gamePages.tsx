// The pages under a game's own, by the last part of their address.

import { VIEWER_TEXTS } from "../features/viewer/texts";
import type { GameModule } from "../table/contract/game";
import { lazy } from "../ui/lazy";

type Props = { game: GameModule };

export const GAME_PAGES = {
  history: lazy<Props>(async () => (await import("../features/history/HistoryPage")).HistoryPage, {
    texts: VIEWER_TEXTS,
  }),
  lesson: lazy<Props>(async () => (await import("../features/learn/LessonPage")).LessonPage, {
    texts: ["learn"],
  }),
  puzzle: lazy<Props>(async () => (await import("../features/learn/PuzzlePage")).PuzzlePage, {
    texts: ["learn"],
  }),
  dice: lazy<Props>(async () => (await import("../features/data/DicePage")).DicePage, { texts: ["data"] }),
  import: lazy<Props>(async () => (await import("../features/import/ImportPage")).ImportPage, {
    texts: ["files", ...VIEWER_TEXTS],
  }),
  position: lazy<Props>(async () => (await import("../features/sharing/PositionPage")).PositionPage, {
    texts: ["files", "coach"],
  }),
};
