// "Play a friend", from one seat.
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { actorOf, lastFrame, type Options, other } from "../../../core/record";
import { NOTICED_MS } from "../../../core/server/patience";
import { storageFailed } from "../../../core/storage/database";
import type { Names } from "../../../core/storage/save";
import type { StoredSeat } from "../../../core/storage/seats";
import type { Seat } from "../../../core/wire";
import type { Command } from "../../../table/contract/command";
import type { GameModule, TableMode } from "../../../table/contract/game";
import { optionsOf } from "../../../table/contract/options";
import { TableView } from "../../../table/screen/TableView";
import type { Progress } from "../../../table/session/session";
import { useLasted, useLifetime, useTitle } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { Loading } from "../../../ui/Loading";
import { say } from "../../../ui/notice";
import { MessagePage } from "../../../ui/Page";
import { OptionsDialog } from "../../play/OptionsDialog";
import { exportEntry } from "../../sharing/dialogs";
import { Afterword } from "../../stats/Afterword";
import { hasConsented } from "../dice/diceActs";
import type { RoomState } from "../roomState";
import { placeIn } from "../session/roomLog";
import { RoomSession } from "../session/roomSession";
import { NoSeat } from "./NoSeat";
import { RoomBanner, wouldDropGame } from "./RoomBanner";
import { DeviceDialog, DiceDialog, downloadRecord, InviteDialog, NicknameDialog } from "./RoomDialogs";

const DIALOGS = { invite: InviteDialog, device: DeviceDialog, name: NicknameDialog, dice: DiceDialog };

interface SeatedProps {
  game: GameModule;
  session: RoomSession;
  state: RoomState;
  progress: Progress;
  address: string;
}

// Just before the table's own, vaguer words on waiting.
const LATE_MS = NOTICED_MS - 100;

/** Says what the server has yet to get. A socket can be dead without closing, so only time tells. */
function useUnsentText(session: RoomSession): string | undefined {
  const unsent = session.unsent.value;
  const late = useLasted(!!unsent, LATE_MS);
  if (!unsent) return undefined;
  const text = t("room.unsent", { type: unsent });
  if (session.connection.state.value !== "open") return t("room.unsent.offline", { unsent: text });
  return late ? text : undefined;
}

function whyHeld(session: RoomSession, state: RoomState, names: Names, unsent?: string): string | undefined {
  const { room, seat, frames, record } = state;
  if (session.connection.state.value !== "open")
    return unsent ?? t("room.reconnecting", { kept: !storageFailed.value });
  if (!room.joined) return t("room.waiting.guest");
  const name = names[other(seat)];
  if (!session.present.value[other(seat)]) {
    if (session.kept.value.outbox.at(-1)?.act.type === "move") return t("room.unsent.away", { name });
    const latest = record.actions.at(-1);
    if (latest?.type === "offer" && latest.seat !== seat) return unsent;
    if (!unsent || session.unsent.value === "reveal") return t("room.waiting.away", { name });
  }
  if (unsent) return unsent;
  const fault = session.kept.value.seen?.fault;
  if (frames.at(-1)?.status.kind !== "draw") return undefined;
  if (fault === "unfair") return t("room.fault.stopped");
  const proposed = hasConsented(session.kept.value) || room.dice.agreed.some(Boolean);
  return fault || proposed ? t("room.restart.held") : undefined;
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

function Seated({ game, session, state, progress, address }: SeatedProps) {
  const { room, seat, frames, links, record } = state;
  const [chosen, setDialog] = useState<keyof typeof DIALOGS | "round" | null>(room.joined ? null : "invite");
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
    run: () => (game.options || wouldDropGame(state) ? setDialog("round") : offer(optionsOf(game))),
  };
  const place = placeIn(session.kept.value.secret, room);
  const fault = session.kept.value.seen?.fault;
  const here = session.present.value[other(seat)];
  const tableMode: TableMode = {
    title:
      links.length && !fault
        ? t("room.subtitle.checked", { count: links.length })
        : t("room.subtitle", { round: room.round }),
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
      session.connection.state.value === "open" && (
        <span class={here ? "presence here" : "presence"}>
          {t("room.presence", { state: here ? "here" : room.joined ? "away" : "invited" })}
        </span>
      ),
    badge: (links.length > 0 || last.status.kind === "draw") && (
      <button
        type="button"
        class={fault ? "icon-button fault" : "icon-button fair"}
        aria-label={t("room.dice")}
        onClick={() => setDialog("dice")}
      >
        <Icon name={fault ? "alert" : "shield"} />
      </button>
    ),
    banner: (
      <>
        <RoomBanner game={game} session={session} state={state} names={names} />
        {/* The status line of a finished game holds its result. */}
        {over && unsent && (
          <p class="banner" role="status">
            {unsent}
          </p>
        )}
      </>
    ),
    instead: room.joined
      ? undefined
      : { label: t("room.invite"), icon: "share", run: () => setDialog("invite") },
    again: newRound,
    rematch: {
      ...newRound,
      label: t("result.again"),
      disabled: room.offer?.seat === seat,
      run: () => (room.offer ? session.send({ type: "accept" }) : offer(optionsOf(game, record.options))),
    },
    menu: [
      { label: t("room.rename"), icon: "people", run: () => setDialog("name") },
      { label: t("room.device"), icon: "phone", run: () => setDialog("device") },
      { label: t("room.download"), icon: "download", run: () => downloadRecord(state) },
    ],
  };

  const Open = dialog && dialog !== "round" ? DIALOGS[dialog] : null;
  return (
    <>
      <TableView game={game} session={session} progress={progress} tableMode={tableMode} />
      {Open && (
        <Open session={session} state={state} address={address} onClose={close}>
          {game.options?.areExtras && (
            <div class="room-options">
              <p>{game.options.text(record.options)}</p>
              <button type="button" onClick={() => setDialog("round")}>
                {t("room.change")}
              </button>
            </div>
          )}
        </Open>
      )}
      {dialog === "round" && (
        <OptionsDialog
          game={game}
          title={t("room.newRound")}
          label={room.joined ? t("room.offer") : t("play.newGame.start", { replaces: false })}
          options={optionsOf(game, record.options)}
          names={room.joined ? null : names}
          warning={wouldDropGame(state) && t("room.offer.replaces", { match: !!place })}
          onClose={() => setDialog(game.options?.areExtras && !room.joined ? "invite" : null)}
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
}

export function RoomScreen({ game, seat, address, reopen, unseated }: Props) {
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
  return <Seated game={game} session={session} state={state} progress={progress} address={address} />;
}
