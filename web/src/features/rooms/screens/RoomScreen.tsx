// "Play a friend", from one seat.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { actorOf, lastFrame, type Options, other } from "../../../core/record";
import type { Names } from "../../../core/storage/save";
import type { StoredSeat } from "../../../core/storage/seats";
import type { Seat } from "../../../core/wire";
import type { Command } from "../../../table/contract/command";
import type { GameModule, TableMode } from "../../../table/contract/game";
import { optionsOf } from "../../../table/contract/options";
import { TableView } from "../../../table/screen/TableView";
import type { Progress } from "../../../table/session/session";
import { useLifetime, useTitle } from "../../../ui/hooks";
import { Loading } from "../../../ui/Loading";
import { say } from "../../../ui/notice";
import { MessagePage } from "../../../ui/Page";
import { OptionsDialog } from "../../play/OptionsDialog";
import { exportEntry } from "../../sharing/dialogs";
import { Afterword } from "../../stats/Afterword";
import { ClockFace } from "../pace/ClockFace";
import { kindOfPace, paceText } from "../pace/words";
import { awaitsReady, type RoomState } from "../roomState";
import { placeIn } from "../session/roomLog";
import { RoomSession } from "../session/roomSession";
import { ArrangeDialog } from "./ArrangeDialog";
import { useUnsentText, whyHeld } from "./holdUps";
import { NoSeat } from "./NoSeat";
import { RoomBanner, wouldDropGame } from "./RoomBanner";
import { DeviceDialog, DiceDialog, downloadRecord, InviteDialog, NicknameDialog } from "./RoomDialogs";
import { DiceBadge, Presence } from "./RoomMarks";
import { PaceDialog, RoomNotes } from "./RoomNotes";
import { WatchLinkDialog } from "./WatchLinkDialog";

const DIALOGS = { invite: InviteDialog, device: DeviceDialog, name: NicknameDialog, watch: WatchLinkDialog };

type Opened = keyof typeof DIALOGS | "round" | "dice" | "pace";

/** At a club night's table. `leave` goes to the standings. */
interface AtClub {
  leave(): void;
  banner?: ComponentChildren;
  menu: Command[];
}

interface SeatedProps {
  game: GameModule;
  session: RoomSession;
  state: RoomState;
  progress: Progress;
  address: string;
  club: AtClub | undefined;
}

/** An offer that ends with no new round was declined or withdrawn, which would otherwise pass unseen. */
function useOfferNews({ room, seat }: RoomState, withdrew: boolean): void {
  const before = useRef({ room, withdrew });
  useEffect(() => {
    const was = before.current;
    before.current = { room, withdrew };
    if (!was.room.offer || room.offer || was.room.round !== room.round) return;
    // A restore takes an offer away too.
    if (room.version < was.room.version) return;
    if (was.room.offer.seat === seat && !was.withdrew) say(t("room.offer.declined"));
  }, [room, seat, withdrew]);
}

function Seated({ game, session, state, progress, address, club }: SeatedProps) {
  const { room, seat, frames, links, record } = state;
  const [chosen, setDialog] = useState<Opened | null>(room.joined ? null : "invite");
  const dialog = chosen === "invite" && room.joined ? null : chosen;
  const close = () => setDialog(null);
  const last = lastFrame(frames);
  const over = last.status.kind === "over";
  const nameOf = (whose: Seat) => room.names[whose] || (whose === seat ? t("play.you") : t("room.friend"));
  const names: Names = [nameOf(0), nameOf(1)];
  const gameName = t(`${game.name}.name`);
  useTitle(room.joined && actorOf(last) === seat ? t("room.title.yourTurn", { game: gameName }) : gameName);
  useOfferNews(state, session.isWaiting("withdraw"));
  const unsent = useUnsentText(session);

  const offer = (options: Options) => session.send({ type: "offer", options });
  const newRound: Command = {
    label: t("room.newRound"),
    icon: "plus",
    disabled: !!room.offer,
    run: () =>
      game.options || !room.joined || wouldDropGame(state) ? setDialog("round") : offer(optionsOf(game)),
  };
  const place = placeIn(session.kept.value, seat, room);
  const fault = session.kept.value.seen?.fault ?? null;
  const here = session.present.value[other(seat)];
  const connected = session.connection.state.value === "open";
  const { clock } = room;
  // In an any-time room, being away is no news.
  const showsPresence = connected && (here || !room.joined || !room.pace.any_time);
  const entry = (label: string, icon: Command["icon"], opens: Opened): Command => ({
    label,
    icon,
    run: () => setDialog(opens),
  });
  const ready: Command = {
    label: t("pace.ready"),
    icon: "clock",
    disabled: !here || !connected || !!clock?.ready[seat],
    run() {
      session.dismissMoved();
      session.send({ type: "ready" });
    },
  };
  const instead = (): Command | undefined => {
    if (!room.joined) return entry(t("room.invite"), "share", "invite");
    if (awaitsReady(room)) return ready;
    if (!clock?.offered || actorOf(last) === seat) return undefined;
    return { label: t("pace.retract"), icon: "undo", run: () => session.send({ type: "retract" }) };
  };
  const rematch: Command = {
    ...newRound,
    label: t("result.again"),
    disabled: room.offer?.seat === seat,
    run: () => (room.offer ? session.send({ type: "accept" }) : offer(optionsOf(game, record.options))),
  };
  const toStandings: Command | undefined = club && {
    label: t("room.toStandings"),
    icon: "list",
    run: club.leave,
  };
  const tableMode: TableMode = {
    title: room.club
      ? t("room.subtitle.club", { round: room.club.round, table: room.club.number })
      : links.length && !fault
        ? t("room.subtitle.checked", { count: links.length })
        : t("room.subtitle", { round: room.round }),
    back: club?.leave,
    endedBy: room.ended_by,
    names,
    you: seat,
    // Not the address, which would put the invite in the settings.
    kind: "/room",
    logId: session.logId,
    invite: session.kept.value.invite,
    // In a live room, a position one tap from the coach would be a hint.
    sharing: exportEntry,
    Afterword,
    match: place && {
      ...place,
      next: () => session.nextGame(),
      leave: () => session.send({ type: "leave" }),
    },
    held: whyHeld(session, state, names, unsent),
    cannotResign: !room.joined,
    seatNote: (whose) =>
      whose !== seat &&
      showsPresence && <Presence state={here ? "here" : room.joined ? "away" : "invited"} />,
    ...(clock && {
      clock: (whose) => (
        <ClockFace
          clock={clock}
          seat={whose}
          time={session.time}
          connected={connected}
          own={whose === seat}
        />
      ),
    }),
    badge: <DiceBadge state={state} fault={fault} onClick={() => setDialog("dice")} />,
    banner: (
      <>
        <RoomBanner game={game} session={session} state={state} names={names} />
        {club?.banner}
        <RoomNotes game={game} session={session} state={state} names={names} />
        {/* The status line of a finished game holds its result. */}
        {over && unsent && (
          <p class="banner" role="status">
            {unsent}
          </p>
        )}
      </>
    ),
    instead: instead(),
    again: toStandings ?? newRound,
    rematch: toStandings ?? rematch,
    menu: [
      ...(club
        ? club.menu
        : [entry(t("room.rename"), "people", "name"), entry(t("room.device"), "phone", "device")]),
      ...(club || seat ? [] : [entry(t("watch.link"), "eye", "watch")]),
      ...(kindOfPace(room.pace) === "plain" ? [] : [entry(t("pace.about"), "clock", "pace")]),
      { label: t("room.download"), icon: "download", run: () => downloadRecord(state) },
    ],
  };

  const Open = dialog && dialog in DIALOGS ? DIALOGS[dialog as keyof typeof DIALOGS] : null;
  return (
    <>
      <TableView game={game} session={session} progress={progress} tableMode={tableMode} />
      {Open && (
        <Open session={session} state={state} address={address} onClose={close}>
          <div class="room-options">
            <p>
              {game.options?.text(record.options)} {paceText(room.pace) || t("pace.plain.brief")}
            </p>
            <button type="button" onClick={() => setDialog("round")}>
              {t("room.change")}
            </button>
          </div>
        </Open>
      )}
      {dialog === "dice" && <DiceDialog state={state} fault={fault} onClose={close} />}
      {dialog === "pace" && <PaceDialog game={game} state={state} onClose={close} />}
      {dialog === "round" && !room.joined && (
        <ArrangeDialog
          game={game}
          session={session}
          state={state}
          names={names}
          onClose={() => setDialog("invite")}
        />
      )}
      {dialog === "round" && room.joined && (
        <OptionsDialog
          game={game}
          title={t("room.newRound")}
          label={t("room.offer")}
          options={optionsOf(game, record.options)}
          names={null}
          mustEnd={!!clock}
          warning={wouldDropGame(state) && t("room.offer.replaces", { match: !!place })}
          onClose={close}
          onChoose={offer}
        />
      )}
    </>
  );
}

interface Props {
  game: GameModule;
  seat: StoredSeat;
  address: string;
  /** Looks the room up again, and takes the seat back if there is one. */
  reopen(): void;
  unseated(): void;
  club?: AtClub;
}

export function RoomScreen({ game, seat, address, reopen, unseated, club }: Props) {
  const session = useLifetime((closed) => new RoomSession(seat, closed));
  const connection = session.connection.state.value;
  useEffect(() => {
    if (connection === "unseated") unseated();
    if (connection === "gone") reopen();
  }, [connection]);

  if (connection === "damaged") return <NoSeat why="damaged" games={[game]} />;
  if (connection === "replaced") {
    return (
      <MessagePage title={t("room.replaced")} detail={t("room.replaced.detail")}>
        <button type="button" class="primary" onClick={reopen}>
          {t("room.playHere")}
        </button>
      </MessagePage>
    );
  }
  const [state, progress] = [session.state.value, session.progress.value];
  if (!state || !progress) return <Loading />;
  return (
    <Seated game={game} session={session} state={state} progress={progress} address={address} club={club} />
  );
}
