// The pages under a game's own.
import type { ComponentType } from "preact";
import { VIEWER_TEXTS } from "../features/viewer/texts";
import type { GameModule } from "../table/contract/game";
import type { IconName } from "../ui/Icon";
import { lazy } from "../ui/lazy";

interface GamePage {
  /** The last part of its address. */
  name:
    | "lesson"
    | "puzzle"
    | "dice"
    | "history"
    | "progress"
    | "drills"
    | "import"
    | "analysis"
    | "lab"
    | "position"
    | "club";
  icon: IconName;
  /** The extra that a game must have for this page, if any. */
  needs?: keyof GameModule;
  Shown: ComponentType<{ game: GameModule }>;
}

const STUDY = { texts: ["files" as const, ...VIEWER_TEXTS], styles: true };

const PAGES: GamePage[] = [
  {
    name: "lesson",
    icon: "book",
    needs: "lesson",
    Shown: lazy(async () => (await import("../features/learn/LessonPage")).LessonPage, { texts: ["learn"] }),
  },
  {
    name: "puzzle",
    icon: "bulb",
    needs: "puzzleMove",
    Shown: lazy(async () => (await import("../features/learn/PuzzlePage")).PuzzlePage, {
      texts: ["learn"],
      styles: true,
    }),
  },
  {
    name: "dice",
    icon: "dice",
    needs: "dice",
    Shown: lazy(async () => (await import("../features/data/DicePage")).DicePage, { texts: ["data"] }),
  },
  {
    name: "history",
    icon: "list",
    needs: "coaching",
    Shown: lazy(async () => (await import("../features/history/HistoryPage")).HistoryPage, STUDY),
  },
  {
    name: "progress",
    icon: "chart",
    needs: "kinds",
    Shown: lazy(async () => (await import("../features/progress/ProgressPage")).ProgressPage, STUDY),
  },
  {
    name: "drills",
    icon: "target",
    needs: "drills",
    Shown: lazy(async () => (await import("../features/drills/DrillsPage")).DrillsPage, {
      texts: ["drills", ...VIEWER_TEXTS],
      styles: true,
    }),
  },
  {
    name: "import",
    icon: "upload",
    needs: "formats",
    Shown: lazy(async () => (await import("../features/import/ImportPage")).ImportPage, STUDY),
  },
  {
    name: "analysis",
    icon: "search",
    needs: "analysis",
    Shown: lazy(async () => (await import("../features/analysis/AnalysisPage")).AnalysisPage, {
      texts: ["analysis", "files", "coach", "match"],
      styles: true,
    }),
  },
  {
    name: "lab",
    icon: "search",
    needs: "lab",
    Shown: lazy(async () => (await import("../features/lab/LabPage")).LabPage, {
      texts: ["lab", "files"],
      styles: true,
    }),
  },
  {
    name: "position",
    icon: "flag",
    needs: "sharesPositions",
    Shown: lazy(async () => (await import("../features/sharing/PositionPage")).PositionPage, {
      texts: ["files", "coach"],
    }),
  },
  {
    name: "club",
    icon: "cup",
    Shown: lazy(async () => (await import("../features/club/setup/SetupPage")).SetupPage, {
      texts: ["room", "club"],
      styles: true,
    }),
  },
];

export const pagesOf = (game: GameModule): GamePage[] => PAGES.filter(({ needs }) => !needs || game[needs]);
