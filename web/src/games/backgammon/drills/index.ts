import { t } from "../../../core/messages";
import { actorOf, sameJson } from "../../../core/record";
import type { Drills } from "../../../table/contract/drills";
import { afterSteps, stepsOf } from "../turn";
import type { Backgammon } from "../types";

const RIGHT_WITHIN = 0.02;

export const drills: Drills<Backgammon> = {
  markByAdvice(advice, before, after) {
    const { plays, played, call } = advice;
    // There are two calls, and the one that is not the best is the mistake that made this card.
    if (call) return { right: after.call?.name === call, loss: null };
    const place = plays.findIndex((play) =>
      sameJson(afterSteps(before.view.checkers, actorOf(before) ?? 0, stepsOf(play)), after.view.checkers),
    );
    const loss = plays[place]?.loss;
    if (loss !== undefined)
      return { right: loss <= RIGHT_WITHIN, loss, advice: { ...advice, played: played ?? place } };
    // The game's own play is listed wherever it ranks, so it does not show how far the list reaches.
    const reachesPast = plays.some((play, at) => at !== played && play.loss > RIGHT_WITHIN);
    return reachesPast ? { right: false, loss: null } : null;
  },
  markByVerdict: ({ loss }) => ({ right: loss === null ? null : loss <= RIGHT_WITHIN, loss }),
  rule: () => t("backgammon.drills.rule", { within: RIGHT_WITHIN }),
  starter: async () => (await import("./starter")).starter,
};
