import type { GameRecord } from "../../../core/wire";
import type { LessonStep } from "../../../table/contract/lesson";
import type { Backgammon } from "../types";
import steps from "./steps.json";

interface Goal {
  /** After one move, that seat has at least `count` checkers on `place`. */
  seat?: number;
  place?: number;
  count?: number;
  /** Or else the player makes this call, which only a match has, so the step is an extra. */
  call?: string;
}

export const lesson = steps.map(({ name, record, goal }): LessonStep<Backgammon> => {
  const { seat = 0, place = 0, count = 0, call }: Goal = goal;
  return {
    name,
    extra: !!call,
    record: record as GameRecord,
    judge(tried) {
      const isMet = call ? tried.call?.name === call : (tried.view.checkers[seat]?.[place] ?? 0) >= count;
      return isMet ? "right" : "wrong";
    },
  };
});
