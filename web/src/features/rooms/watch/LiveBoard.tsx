// A small board that follows a room, for a screen that shows several.
import { t } from "../../../core/messages";
import { actorOf, lastFrame } from "../../../core/record";
import type { Seat } from "../../../core/wire";
import type { GameModule } from "../../../table/contract/game";
import { moduleFor } from "../../../table/contract/moduleFor";
import { useLifetime, useLoaded } from "../../../ui/hooks";
import { namesIn, WatchedClock } from "./players";
import { type Watched, WatchSession } from "./watchSession";

interface Props {
  session: WatchSession;
  state: Watched;
  game: GameModule;
}

function Side({ session, state, game, seat }: Props & { seat: Seat }) {
  const frame = lastFrame(state.frames);
  return (
    <p class="live-side" aria-current={actorOf(frame) === seat}>
      <game.SeatMark seat={seat} />
      <bdi>{namesIn(state.room)[seat]}</bdi>
      {frame.match && <b>{frame.match.score[seat]}</b>}
      <WatchedClock session={session} seat={seat} />
    </p>
  );
}

function Shown(props: Props) {
  const { state } = props;
  const game = useLoaded(!!state.frames[0]?.match, () => moduleFor(props.game, state.frames));
  return (
    <>
      <Side {...props} seat={1} />
      <div class="stage">{game && <game.Still frames={state.frames} near={0} />}</div>
      <Side {...props} seat={0} />
    </>
  );
}

function Following({ watchKey }: { watchKey: string }) {
  const session = useLifetime((closed) => new WatchSession(watchKey, closed));
  const [state, game] = [session.state.value, session.game.value];
  const connection = session.feed.state.value;
  const isLost = connection !== "open" && connection !== "connecting";
  return (
    <div class="live-board">
      {state && game && !isLost ? (
        <Shown session={session} state={state} game={game} />
      ) : (
        <p class="quiet">{isLost && t("watch.unavailable")}</p>
      )}
    </div>
  );
}

/** It fills the box that it is given. */
export const LiveBoard = ({ watchKey }: { watchKey: string }) => (
  <Following key={watchKey} watchKey={watchKey} />
);
