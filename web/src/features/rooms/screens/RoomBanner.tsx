import { t } from "../../../core/messages";
import { isOver, lastFrame, other } from "../../../core/record";
import { loggedId, turnsIn } from "../../../core/storage/history";
import type { Names } from "../../../core/storage/save";
import type { GameModule } from "../../../table/contract/game";
import { resignationText, resultHeadline } from "../../../table/layout/Result";
import { Icon } from "../../../ui/Icon";
import { pastAddress } from "../../../ui/pastAddress";
import { Link } from "../../../ui/router";
import { honoursAhead } from "../dice/ahead";
import { isUnspent } from "../dice/audit";
import { hasConsented, hasLinkOut, hasLostChain, mayConsent } from "../dice/diceActs";
import { awaitsReady, type RoomState } from "../roomState";
import type { RoomSession } from "../session/roomSession";

interface Props {
  game: GameModule;
  session: RoomSession;
  state: RoomState;
  names: Names;
}

/** Whether a new round would take the place of a game or a match that has begun. */
export function wouldDropGame(state: RoomState): boolean {
  const { match } = lastFrame(state.frames);
  const begun = state.record.actions.length > 0 || !!match?.score.some(Boolean);
  return state.room.joined && begun && !(match ? match.over : isOver(state));
}

/** A failed check, on this page or the other, and the way on from it. */
function Alarm({ session, state, names }: Props) {
  const kept = session.kept.value;
  const fault = kept.seen?.fault;
  const [own, theirs] = [state.room.dice.agreed[state.seat], state.room.dice.agreed[other(state.seat)]];
  const agreed = (own && isUnspent(kept, own.commitment)) || session.isWaiting("restart");
  const moved =
    hasLostChain(state.room) && lastFrame(state.frames).status.kind === "draw" && !awaitsReady(state.room);
  if (!fault && !theirs && !agreed && !hasConsented(kept) && !moved) return null;
  // The offer is then the question, and a small screen has room for one.
  if (state.room.offer) {
    if (!fault) return null;
    return (
      <p class="banner alarm" role="alert">
        {t("room.fault.brief")}
      </p>
    );
  }
  const name = names[other(state.seat)];
  const mendable = fault !== "unfair" && !isOver(state);
  const open = !mayConsent(kept, state) ? "tooLate" : theirs ? "theyAgree" : "choice";
  const way = !mendable ? (state.room.club ? "organiser" : "newRound") : agreed ? "waiting" : open;
  const isOwnMove = state.room.dice.lost[state.seat] > state.room.dice.restarts.length;
  const cause = moved
    ? `${t("room.moved", { own: isOwnMove, name })} ${t("room.moved.dice")}`
    : t("room.restart.theirAlarm", { name });
  const movedElsewhere = kept.seen?.fault === "rewritten" && !honoursAhead(kept.seen, state);
  const givesUpRoll = !fault && !moved && way === "theyAgree" && hasLinkOut(kept);
  return (
    <div class={fault ? "banner question alarm" : "banner question"} role="alert">
      <p>
        {way !== "waiting" && way !== "tooLate" && (fault ? t(`room.fault.${fault}`) : cause)}{" "}
        {movedElsewhere && way !== "waiting" && `${t("room.fault.otherMove")} `}
        {t(`room.restart.${way}`, { name })} {givesUpRoll && t("room.restart.givesUp")}
        {!fault && !state.room.club && way !== "theyAgree" && t("room.restart.wayOut")}
      </p>
      {(way === "theyAgree" || way === "choice") && (
        <button type="button" onClick={() => session.agreeToRestart()}>
          {t("room.restart")}
        </button>
      )}
    </div>
  );
}

function MissedEnding({ game, session, state, names }: Props) {
  const { missed, invite } = session.kept.value;
  if (missed?.round !== state.room.round - 1) return null;
  const { match, round } = state.room;
  const inMatch = match && match.round < round;
  // In a match this comes after many a game, so it goes by itself once the player has moved.
  if (inMatch && turnsIn(state.frames)[state.seat]) return null;
  const players = { you: state.seat, names, endedBy: missed.endedBy };
  const result = resultHeadline(players, missed.outcome);
  return (
    <div class="banner question" role="alert">
      <p>
        {inMatch
          ? t("match.missed", { number: round - match.round, result, points: missed.outcome.points })
          : t("room.missed", { round: missed.round, result })}{" "}
        {resignationText(players, missed.outcome)}
      </p>
      {game.coaching && !state.room.clock && (
        <Link href={pastAddress(game.name, { game: loggedId(missed.id), room: invite })} class="button">
          {t("viewer.open")}
        </Link>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={t("button.close")}
        onClick={() => session.dismissMissed()}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

function Offer({ game, session, state, names }: Props) {
  const { offer } = state.room;
  if (!offer) return null;
  const own = offer.seat === state.seat;
  const answer = (type: "accept" | "decline" | "withdraw") => (
    <button
      type="button"
      class={type === "accept" ? "primary" : undefined}
      onClick={() => session.send({ type })}
    >
      {t(`room.offer.${type}`)}
    </button>
  );
  return (
    <div class="banner question" role="alert">
      <p>
        {own ? t("room.offer.yours") : t("room.offer.theirs", { name: names[offer.seat] })}{" "}
        {game.options?.text(offer.options)}{" "}
        {state.room.pace.any_time && !!offer.options.match && `${t("pace.anyTime.cube")} `}
        {wouldDropGame(state) && <strong>{t("room.offer.drops", { match: !!state.room.match })}</strong>}
      </p>
      <div class="answers">{own ? answer("withdraw") : [answer("decline"), answer("accept")]}</div>
    </div>
  );
}

export function RoomBanner(props: Props) {
  return (
    <>
      <Alarm {...props} />
      <MissedEnding {...props} />
      <Offer {...props} />
    </>
  );
}
