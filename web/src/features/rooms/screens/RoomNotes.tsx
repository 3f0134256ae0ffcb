// What a player is told of the extras that a room has: its clock, its expiry, its watchers and a moved seat.
import { t } from "../../../core/messages";
import { isOver, other } from "../../../core/record";
import type { Names } from "../../../core/storage/save";
import { ROOM_LIFETIME_SECONDS } from "../../../core/wire";
import type { GameModule } from "../../../table/contract/game";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { hasLostChain } from "../dice/diceActs";
import { PaceTerms } from "../pace/PaceFields";
import { paceText } from "../pace/words";
import { awaitsReady, type RoomState } from "../roomState";
import type { RoomSession } from "../session/roomSession";

interface Props {
  game: GameModule;
  session: RoomSession;
  state: RoomState;
  names: Names;
}

export function PaceDialog({ game, state, onClose }: Pick<Props, "game" | "state"> & { onClose(): void }) {
  return (
    <Dialog title={t("pace.about")} onClose={onClose} reading>
      <p>{paceText(state.room.pace)}</p>
      <PaceTerms game={game} options={state.record.options} pace={state.room.pace} />
    </Dialog>
  );
}

/** The other seat has been moved since the player was last told. */
const isMoveNews = ({ kept }: RoomSession, { room, seat }: RoomState): boolean =>
  (room.club?.moved[other(seat)] ?? 0) > (kept.value.movesTold ?? 0);

function MovedSeat({ session, state, names }: Props) {
  const { room, seat, frames } = state;
  // The question about fresh dice then says so itself.
  const isAsked = hasLostChain(room) && frames.at(-1)?.status.kind === "draw";
  if (!isMoveNews(session, state) || isAsked || awaitsReady(room) || isOver(state)) return null;
  return (
    <div class="banner question" role="alert">
      <p>{t("room.moved", { own: false, name: names[other(seat)] })}</p>
      <button
        type="button"
        class="icon-button"
        aria-label={t("button.close")}
        onClick={() => session.dismissMoved()}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function ClockNote({ session, state, names }: Props) {
  const { room, seat, record } = state;
  if (!room.clock || !room.joined || isOver(state) || room.offer) return null;
  if (awaitsReady(room)) {
    return (
      <p class="banner pace-terms">
        {isMoveNews(session, state)
          ? t("room.moved", { own: false, name: names[other(seat)] })
          : `${paceText(room.pace)} ${t("pace.clock.gist", { match: !!record.options.match })}`}
      </p>
    );
  }
  if (!room.clock.alarm[other(seat)] || session.kept.value.seen?.fault || room.dice.agreed.some(Boolean))
    return null;
  return (
    <p class="banner warning" role="alert">
      {t("pace.alarm", { name: names[other(seat)] })}
    </p>
  );
}

export function RoomNotes(props: Props) {
  const { session, state } = props;
  const audience = session.audience.value;
  // A visit counts as use of the room.
  const expires = session.kept.value.visitedAt + ROOM_LIFETIME_SECONDS * 1000;
  const { club, match } = state.room;
  const notes = [
    // In a match, the top bar holds the score instead.
    club && match && t("room.subtitle.club", { round: club.round, table: club.number }),
    state.room.pace.any_time && t("pace.anyTime.until", { at: expires }),
    audience?.open && t("watch.count", { count: audience.watchers }),
  ].filter(Boolean);
  return (
    <>
      <MovedSeat {...props} />
      <ClockNote {...props} />
      {notes.length > 0 && <p class="room-strip">{notes.join(" · ")}</p>}
    </>
  );
}
