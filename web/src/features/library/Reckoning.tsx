// On the result card: how well each side played, and how the dice fell.
import { useEffect } from "preact/hooks";
import { t } from "../../core/messages";
import { other } from "../../core/record";
import { digests } from "../../core/storage/reviews";
import type { Names } from "../../core/storage/save";
import type { Seat } from "../../core/wire";
import { decidedBy, tallyOf } from "../review/figures";
import { decimal } from "../review/words";
import { isSettled, lookOn, reviewInBackground } from "./background";
import { useLibrary } from "./useLibrary";

interface Props {
  game: string;
  /** The game, or every game of a match that is over. */
  ids: string[];
  names: Names;
  you: Seat | null;
  winner: Seat | null;
}

export function Reckoning({ game, ids, names, you, winner }: Props) {
  const first = ids.map((id) => ({ game, id }));
  useEffect(() => {
    reviewInBackground();
    return lookOn({ first });
  }, []);
  const found = useLibrary(async () =>
    (await Promise.all(ids.map((id) => digests.get(id)))).flatMap((each) => each ?? []),
  );
  if (found?.length !== ids.length)
    return first.every(isSettled) ? null : <p class="quiet">{t("reckoning.waiting")}</p>;
  const near = you ?? winner ?? 0;
  const talliesOf = (seat: Seat) => tallyOf(found.map(({ sides }) => sides[seat]));
  const [own, opposite] = [talliesOf(near), talliesOf(other(near))];
  const cause = you === null || winner === null ? null : decidedBy(own, opposite, winner === you);
  const row = (seat: Seat, { pr, luck }: typeof own) => (
    <tr>
      <th scope="row">
        <bdi>{names[seat]}</bdi>
      </th>
      <td>PR {pr === null ? "–" : decimal(pr, 1)}</td>
      <td>{t("review.luckOf", { luck: decimal(luck ?? 0, 2, true) })}</td>
    </tr>
  );
  const remarks = [
    cause && t(`reckoning.${winner === you ? "won" : "lost"}`, { cause }),
    found.some(({ onDevice }) => onDevice) && t("reckoning.rough"),
  ];
  return (
    <>
      <table aria-label={t("review.summary")}>
        {row(near, own)}
        {row(other(near), opposite)}
      </table>
      <p>{remarks.filter(Boolean).join(" ")}</p>
    </>
  );
}
