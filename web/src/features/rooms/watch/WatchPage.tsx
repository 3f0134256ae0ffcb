// What a watch link leads to.
import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { isOver } from "../../../core/record";
import type { GameModule, TableMode } from "../../../table/contract/game";
import { TableView } from "../../../table/screen/TableView";
import type { Progress } from "../../../table/session/session";
import { useLifetime, useTitle } from "../../../ui/hooks";
import { Loading } from "../../../ui/Loading";
import { awaitsReady } from "../roomState";
import { DiceDialog, downloadRecord } from "../screens/RoomDialogs";
import { DiceBadge, Presence } from "../screens/RoomMarks";
import { FeedEnded } from "./FeedEnded";
import { namesIn, WatchedClock } from "./players";
import { type Watched, WatchSession } from "./watchSession";

interface Props {
  game: GameModule;
  session: WatchSession;
  state: Watched;
  progress: Progress;
}

function whyHeld({ session, state }: Pick<Props, "session" | "state">): string | undefined {
  if (session.feed.state.value !== "open") return t("room.reconnecting", { kept: false });
  if (!state.room.joined) return t("watch.waiting.guest");
  return awaitsReady(state.room) && !isOver(state) ? t("watch.waiting.ready") : undefined;
}

function Watching({ game, session, state, progress }: Props) {
  const { room, links, present, watchers } = state;
  const [showsDice, setShowsDice] = useState(false);
  const names = namesIn(room);
  const fault = session.isUnfair.value ? "unfair" : null;
  useTitle(t("watch.title", { first: names[0], second: names[1] }));
  const tableMode: TableMode = {
    title: links.length && !fault ? t("room.subtitle.checked", { count: links.length }) : t("watch.subtitle"),
    names,
    you: null,
    watching: true,
    kind: "/watch",
    endedBy: room.ended_by,
    held: whyHeld({ session, state }),
    cannotResign: true,
    seatNote: (seat) =>
      session.feed.state.value === "open" && !present[seat] && room.joined && <Presence state="away" />,
    ...(room.clock && { clock: (seat) => <WatchedClock session={session} seat={seat} /> }),
    badge: <DiceBadge state={state} fault={fault} onClick={() => setShowsDice(true)} />,
    banner: (
      <>
        {fault && (
          <p class="banner alarm" role="alert">
            {t("room.fault.unfair")}
          </p>
        )}
        <p class="room-strip">{t("watch.you", { others: Math.max(watchers - 1, 0) })}</p>
      </>
    ),
    again: { label: t("room.download"), icon: "download", run: () => downloadRecord(state) },
    menu: [],
    sharing: () => [],
  };
  return (
    <>
      <TableView game={game} session={session} progress={progress} tableMode={tableMode} />
      {showsDice && <DiceDialog state={state} fault={fault} watching onClose={() => setShowsDice(false)} />}
    </>
  );
}

export function WatchPage({ watchKey }: { watchKey: string }) {
  const session = useLifetime((closed) => new WatchSession(watchKey, closed));
  const connection = session.feed.state.value;
  if (connection !== "open" && connection !== "connecting") {
    const why = connection === "crowded" ? "crowded" : "gone";
    return (
      <FeedEnded
        title={t(`watch.${why}`)}
        detail={t(`watch.${why}.detail`)}
        retry={why === "crowded" && (() => session.feed.connect())}
      />
    );
  }
  const [state, progress, game] = [session.state.value, session.progress.value, session.game.value];
  if (!state || !progress || !game) return <Loading />;
  return <Watching game={game} session={session} state={state} progress={progress} />;
}
