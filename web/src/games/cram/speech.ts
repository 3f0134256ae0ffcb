import { t } from "../../core/messages";
import { range } from "../../core/range";
import { actorOf } from "../../core/record";
import { listed } from "../../table/board/speech";
import type { Speech } from "../../table/contract/game";
import { kindOf, squaresOf } from "./Diagram";
import { type Cram, columnName, type Square, squareName } from "./types";

const named = (squares: Square[]) => ({ squares: listed(squares.map(squareName)) });

export const speech: Speech<Cram> = {
  event({ names }, before, { played, view, status }) {
    if (played) return t("access.played", { name: names[actorOf(before) ?? 0], move: played.text });
    return status.kind === "draw" ? "" : t("cram.access.blocked", named(view.blocked));
  },
  position({ frame: { view } }) {
    const open = squaresOf(view).filter((square) => kindOf(view, square) === "open");
    const dominoes = view.dominoes.map((domino) => domino.map(squareName).join(" "));
    return [
      t("cram.access.size", { last: columnName(view.columns - 1), rows: view.rows }),
      ...range(view.rows).map((row) =>
        t("cram.access.row", { row: row + 1, ...named(open.filter((square) => square[0] === row)) }),
      ),
      t("cram.access.dominoes", { squares: listed(dominoes) }),
      ...(["blocked", "dead"] as const).flatMap((kind) =>
        view[kind].length ? t(`cram.access.${kind}`, named(view[kind])) : [],
      ),
    ];
  },
  sound: ({ played }) => (played ? "land" : null),
  keys: () => [],
};
