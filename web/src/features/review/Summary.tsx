import { t } from "../../core/messages";
import { SEATS } from "../../core/record";
import type { Names } from "../../core/storage/save";
import type { Frame, Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { isByProof, type Judged, MISTAKES, tallyOf } from "./figures";
import { decimal, GradeMark } from "./words";

interface Props {
  game: GameModule;
  names: Names;
  moves: Judged[];
}

/** Both names, each with its chief figure and how it stands in `frame`. */
export function Sides({ game, names, moves, order, frame }: Props & { order: Seat[]; frame: Frame }) {
  return (
    <div class="sides">
      {order.map((seat) => {
        const { pr, count } = tallyOf(moves, seat);
        return (
          <p key={seat}>
            <game.SeatMark seat={seat} />
            <bdi>{names[seat]}</bdi>
            <span class="quiet">
              {pr !== null && `PR ${decimal(pr, 1)}`}
              {pr === null && count("blunder") > 0 && (
                <>
                  <GradeMark grade="blunder" /> <span class="unseen">{t("review.count.threw")}</span>
                  {count("blunder")}
                </>
              )}
            </span>
            {game.standing && <span class="standing">{game.standing(frame, seat)}</span>}
          </p>
        );
      })}
    </div>
  );
}

export function Summary({ game, names, moves, story, onClose }: Props & { story: string; onClose(): void }) {
  const tallies = SEATS.map((seat) => tallyOf(moves, seat));
  const byProof = moves.every(({ verdict }) => isByProof(verdict));
  const figures = (["pr", "luck"] as const).filter((figure) =>
    tallies.some((tally) => tally[figure] !== null),
  );
  return (
    <Dialog title={t("review.summary")} onClose={onClose} reading>
      <p>{story}</p>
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
                  {value === null ? "–" : figure === "pr" ? decimal(value, 1) : decimal(value, 2, true)}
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
      <small class="quiet">{t(`${game.name}.review.how`)}</small>
    </Dialog>
  );
}
