import { t } from "../../core/messages";
import type { Tutoring } from "../../table/contract/tutoring";
import { signed } from "./figures";
import { edgesFrom, fromDraft, nodeAfter, toMove } from "./turn";
import type { Backgammon } from "./types";

export const tutoring: Tutoring<Backgammon> = {
  // An answer to an offer to resign gets no grade.
  watches: ({ moves }) => !!moves && !moves.forced && !moves.calls.includes("accept"),
  foreseen({ moves }, draft) {
    if (!moves) return [];
    // A double is rare enough to wait for.
    if (moves.calls.length) return moves.calls.filter((call) => call !== "double");
    const made = fromDraft(moves, draft);
    return edgesFrom(moves, nodeAfter(made)).length ? [] : [toMove(made)];
  },
  warning({ fault, loss, advice }) {
    const warning = t("backgammon.tutor.warning", { fault: fault ?? "", loss: signed(-(loss ?? 0)) });
    return advice.weakened ? `${warning} ${t("backgammon.tutor.rough")}` : warning;
  },
};
