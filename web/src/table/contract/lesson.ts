import type { Shapes } from "../../core/record";
import type { Frame, GameRecord } from "../../core/wire";

/** How a try has gone; null while it is too early to say. */
export type Verdict = "right" | "wrong" | null;

/** The player has seat 0. The texts are `GAME.lesson.NAME.title`, `.task`, `.right` and `.wrong`. */
export interface LessonStep<S extends Shapes = Shapes> {
  name: string;
  /** It follows the lesson's end, for those who ask. Its button's text is `.label`. */
  extra?: boolean;
  /** The game up to the position. */
  record: GameRecord;
  /** `tried` is the frame after the first move from the position, and `last` the latest. */
  judge(tried: Frame<S>, last: Frame<S>): Verdict;
}
