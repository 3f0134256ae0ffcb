import { actorOf } from "../../../core/record";
import type { Frame, GameRecord } from "../../../core/wire";
import type { LessonStep, Verdict } from "../../../table/contract/lesson";
import { type Cram, type Square, sameSquare } from "../types";
import steps from "./steps.json";

/** The goal is the one move that wins. */
function judgeWin(move: string, tried: Frame<Cram>, last: Frame<Cram>): Verdict {
  if (tried.played?.text === move) return "right";
  // The explanation speaks of the reply, so it waits for it.
  return actorOf(last) === 1 ? null : "wrong";
}

/** The goal is to answer every domino by its image under a half turn, to the end of the game. */
function judgeMirror({ view: { rows, columns, dominoes }, status }: Frame<Cram>): Verdict {
  const turned = ([row, column]: Square): Square => [rows - 1 - row, columns - 1 - column];
  const mirrored = dominoes.every(
    (answer, at) =>
      at % 2 === 0 ||
      answer.every((square) => dominoes[at - 1]?.some((twin) => sameSquare(twin, turned(square)))),
  );
  if (!mirrored) return "wrong";
  return status.kind === "over" ? "right" : null;
}

export const lesson = steps.map(
  ({ name, record, goal }): LessonStep<Cram> => ({
    name,
    record: record as GameRecord,
    judge: (tried, last) => (goal.move ? judgeWin(goal.move, tried, last) : judgeMirror(last)),
  }),
);
