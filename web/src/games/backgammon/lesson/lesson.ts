import type { GameRecord } from "../../../core/wire";
import type { LessonStep } from "../../../table/contract/lesson";
import type { Backgammon } from "../types";
import steps from "./steps.json";

/** A step's goal is that after one move, a seat has at least `count` checkers on a place. */
export const lesson = steps.map(
  ({ name, record, goal: { seat, place, count } }): LessonStep<Backgammon> => ({
    name,
    record: record as GameRecord,
    judge: ({ view }) => ((view.checkers[seat]?.[place] ?? 0) >= count ? "right" : "wrong"),
  }),
);
