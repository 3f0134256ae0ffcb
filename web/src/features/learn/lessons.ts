// The steps of each lesson, and how a try at one is judged. The player has seat 0.

import type { GameName } from "../../core/messages/games";
import { actorOf, type Frame, type GameRecord, type Seat } from "../../core/record";
import type { BackgammonView } from "../../games/backgammon/wire";
import { type Square, sameSquare } from "../../games/cram/types";
import type { CramView } from "../../games/cram/wire";
import type { Verdict } from "../practice/PracticeTable";
import type { Exercise } from "../practice/practice";
import steps from "./lessons.json";

type Goal =
  /** After one move, that seat has at least `count` checkers on that place. */
  | { kind: "checkers"; seat: Seat; place: number; count: number }
  /** The one move that wins. */
  | { kind: "win"; move: string }
  /** Every domino is answered by its image under a half turn, to the end of the game. */
  | { kind: "mirror" };

/** Its texts are the messages under `lesson.{name}`. */
export interface Step {
  name: string;
  record: GameRecord;
  goal: Goal;
}

export const LESSONS = steps as Record<GameName, Step[]>;

function isMirrored({ rows, columns, dominoes }: CramView): boolean {
  const turned = ([row, column]: Square): Square => [rows - 1 - row, columns - 1 - column];
  return dominoes.every(
    (answer, at) =>
      at % 2 === 0 ||
      answer.every((square) => dominoes[at - 1]?.some((twin) => sameSquare(twin, turned(square)))),
  );
}

export function judge(goal: Goal, line: Frame[]): Verdict {
  const [tried, last] = [line[1], line.at(-1)];
  if (!tried || !last) return null;
  switch (goal.kind) {
    case "checkers": {
      const count = (tried.view as BackgammonView).checkers[goal.seat][goal.place] ?? 0;
      return count >= goal.count ? "right" : "wrong";
    }
    case "win":
      if (tried.played?.text === goal.move) return "right";
      // The explanation speaks of the reply, so it waits for it.
      return actorOf(last) === 1 ? null : "wrong";
    case "mirror":
      if (!isMirrored(last.view as CramView)) return "wrong";
      return last.status.kind === "over" ? "right" : null;
  }
}

export const exerciseOf = ({ record, goal }: Step): Exercise => ({
  record,
  seat: 0,
  reply: (line) => (judge(goal, line) ? null : "hard"),
});
