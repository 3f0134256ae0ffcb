import { t } from "../../core/messages";
import type { Names } from "../../core/storage/save";
import type { Frame, Seat } from "../../core/wire";
import type { GameModule } from "../../table/contract/game";
import { Dialog } from "../../ui/Dialog";
import { type Judged, sideOf, tallyOf } from "./figures";
import { Tally } from "./Tally";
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
        const { pr, count } = tallyOf([sideOf(moves, seat)]);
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

export function Summary(props: Props & { story: string; engine: string; onClose(): void }) {
  const { game, names, moves, story, engine, onClose } = props;
  const inMatch = moves.some(({ verdict }) => verdict.counts !== null);
  return (
    <Dialog title={t("review.summary")} onClose={onClose} reading>
      <p>{story}</p>
      <Tally game={game} names={names} games={[[sideOf(moves, 0), sideOf(moves, 1)]]} inMatch={inMatch} />
      <small class="quiet">{t(game.calls ? "match.review.how" : `${game.name}.review.how`)}</small>
      {engine && <small class="quiet">{t("review.engine", { engine })}</small>}
    </Dialog>
  );
}
