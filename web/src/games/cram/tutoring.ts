import { t } from "../../core/messages";
import type { Tutoring } from "../../table/contract/tutoring";
import { type Cram, covers } from "./types";

export const tutoring: Tutoring<Cram> = {
  watches: ({ moves }) => (moves?.dominoes.length ?? 0) > 1,
  clears: ({ won, winning }, move) =>
    !won || winning.some((domino) => move.every((square) => covers(domino, square))),
  warning: () => t("cram.tutor.warning"),
};
