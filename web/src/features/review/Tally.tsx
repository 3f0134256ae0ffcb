// Both sides' figures, for a game or a whole match.
import { t } from "../../core/messages";
import { SEATS } from "../../core/record";
import type { Names } from "../../core/storage/save";
import type { GameModule } from "../../table/contract/game";
import { isByProof, type Judged, MISTAKES, tallyOf } from "./figures";
import { decimal, GradeMark } from "./words";

export function Tally({ game, names, moves }: { game: GameModule; names: Names; moves: Judged[] }) {
  const tallies = SEATS.map((seat) => tallyOf(moves, seat));
  const byProof = moves.every(({ verdict }) => isByProof(verdict));
  const inMatch = moves.some(({ verdict }) => verdict.counts !== null);
  const figures = inMatch
    ? (["pr", "prMoves", "prCalls", "luck"] as const)
    : (["pr", "luck"] as const).filter((figure) => tallies.some((tally) => tally[figure] !== null));
  return (
    <table class="tally">
      <thead>
        <tr>
          <td />
          {SEATS.map((seat) => (
            <th key={seat} scope="col">
              <game.SeatMark seat={seat} />
              <bdi>{names[seat]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map((figure) => (
          <tr key={figure}>
            <th scope="row">{t(`review.${figure}`)}</th>
            {tallies.map(({ [figure]: value }, seat) => (
              <td key={seat}>
                {value === null ? "–" : figure === "luck" ? decimal(value, 2, true) : decimal(value, 1)}
              </td>
            ))}
          </tr>
        ))}
        {(byProof ? (["blunder", "unproved"] as const) : MISTAKES).map((grade) => (
          <tr key={grade}>
            <th scope="row">
              <GradeMark grade={grade} />{" "}
              {t(`review.count.${byProof && grade === "blunder" ? "threw" : grade}`)}
            </th>
            {tallies.map(({ count }, seat) => (
              <td key={seat}>{count(grade)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
