// Both sides' figures, for a game or a whole match.
import { t } from "../../core/messages";
import { SEATS } from "../../core/record";
import type { Digest } from "../../core/storage/reviews";
import type { Names } from "../../core/storage/save";
import type { GameModule } from "../../table/contract/game";
import { MISTAKES, tallyOf } from "./figures";
import { decimal, GradeMark } from "./words";

interface Props {
  game: GameModule;
  names: Names;
  /** Of each game, both seats' sides. */
  games: Digest["sides"][];
  inMatch: boolean;
}

export function Tally({ game, names, games, inMatch }: Props) {
  const tallies = SEATS.map((seat) => tallyOf(games.map((sides) => sides[seat])));
  const byProof = !inMatch && tallies.every(({ pr, luck }) => pr === null && luck === null);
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
