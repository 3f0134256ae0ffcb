import { t } from "../../../core/messages";
import type { Drills } from "../../../table/contract/drills";
import { type Cram, covers, type Domino } from "../types";

export const drills: Drills<Cram> = {
  markByAdvice({ winning, complete, played }, _, { view }) {
    const laid = view.dominoes.at(-1) ?? [];
    const isLaid = (domino: Domino | null) => !!domino?.every((square) => covers(laid, square));
    if (winning.some(isLaid)) return { right: true, loss: null };
    // The game's own move was proved to lose, or there would be no card.
    return complete || isLaid(played) ? { right: false, loss: null } : null;
  },
  markByVerdict: ({ after }) => ({ right: after === null ? null : after === 1, loss: null }),
  rule: () => t("cram.drills.rule"),
};
