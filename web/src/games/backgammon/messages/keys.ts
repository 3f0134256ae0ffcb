import type access from "./en/access.json";
import type guide from "./en/guide.json";
import type analysis from "./en/parts/analysis.json";
import type coach from "./en/parts/coach.json";
import type data from "./en/parts/data.json";
import type drills from "./en/parts/drills.json";
import type files from "./en/parts/files.json";
import type help from "./en/parts/help.json";
import type learn from "./en/parts/learn.json";
import type match from "./en/parts/match.json";
import type review from "./en/parts/review.json";
import type study from "./en/parts/study.json";
import type play from "./en/play.json";

declare module "../../../core/messages/games" {
  interface GameTexts {
    backgammon: typeof access &
      typeof guide &
      typeof analysis &
      typeof drills &
      typeof study &
      typeof coach &
      typeof data &
      typeof files &
      typeof help &
      typeof learn &
      typeof match &
      typeof review &
      typeof play;
  }
}
