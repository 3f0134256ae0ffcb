// What an invite leads to: a seat, an invitation, or the reason why neither.
import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../../core/messages";
import { Refusal } from "../../../core/server/api";
import { findSeat, forgetSeat } from "../../../core/storage/seats";
import { changeSettings, settings } from "../../../core/storage/settings";
import type { RoomPreview } from "../../../core/wire";
import { LONGEST_NICKNAME } from "../../../core/wire";
import { findGame, GAMES } from "../../../games/registry";
import type { GameModule } from "../../../table/contract/game";
import { TextField } from "../../../ui/fields";
import { useLifetime, useLoaded } from "../../../ui/hooks";
import { Loading, roomTroubleText } from "../../../ui/Loading";
import { MessagePage, Page } from "../../../ui/Page";
import { navigate, rewriteAddress } from "../../../ui/router";
import { PaceTerms } from "../pace/PaceFields";
import { paceText } from "../pace/words";
import { isLinkBroken, joinRoom, previewRoom, seatFor } from "../session/calls";
import { NoSeat } from "./NoSeat";
import { RoomScreen } from "./RoomScreen";

function BrokenLink({ goOn }: { goOn(): void }) {
  return (
    <MessagePage title={t("room.brokenLink")} detail={t("room.brokenLink.detail")}>
      <button type="button" onClick={goOn}>
        {t("room.brokenLink.ignore")}
      </button>
    </MessagePage>
  );
}

interface InvitationProps {
  game: GameModule;
  preview: RoomPreview;
  /** The host changed the pace while the player was reading it. */
  changed: boolean;
  join(): Promise<void>;
}

function Invitation({ game, preview, changed, join }: InvitationProps) {
  const [state, setState] = useState<{ joining?: boolean; refusal?: string }>(
    changed ? { refusal: refusalText("other_pace") } : {},
  );
  const submit = async (event: Event) => {
    event.preventDefault();
    setState({ joining: true });
    await join().catch((error: unknown) => {
      if (error instanceof Refusal) setState({ refusal: refusalText(error.code) });
    });
  };
  const host = preview.names[0];
  return (
    <Page title={t(`${game.name}.name`)}>
      <section class="hero">
        <form class="invitation" onSubmit={submit}>
          <p class="quiet">{host ? t("room.invitedBy", { name: host }) : t("room.invited")}</p>
          <h1>{t(`${game.name}.name`)}</h1>
          <p class="lead">
            {t(`${game.name}.description`)} {game.options?.text(preview.options)} {paceText(preview.pace)}
          </p>
          <PaceTerms game={game} options={preview.options} pace={preview.pace} />
          <div class="modes">
            <TextField
              label={t("room.nickname")}
              longest={LONGEST_NICKNAME}
              value={settings.value.nickname}
              onChange={(nickname) => changeSettings({ nickname })}
            />
            <button type="submit" class="primary" disabled={state.joining}>
              {t("room.join")}
            </button>
            {state.refusal && (
              <p class="banner warning" role="alert">
                {state.refusal}
              </p>
            )}
          </div>
        </form>
        <div class="art" aria-hidden="true">
          <game.Art />
        </div>
      </section>
    </Page>
  );
}

export function RoomPage({ invite }: { invite: string }) {
  const closed = useLifetime((signal) => signal);
  const [visit, setVisit] = useState(0);
  const again = () => setVisit((count) => count + 1);
  // The visit in which the server knew nothing of the seat that a private link named.
  const [disownedIn, setDisownedIn] = useState<number | null>(null);
  const [paceChanged, setPaceChanged] = useState(false);
  // A private link differs from the invite only after the #, so entering it here loads nothing.
  useEffect(() => {
    const follow = () => location.hash && again();
    addEventListener("hashchange", follow, { signal: closed });
  }, [closed]);
  const found = useLoaded(visit, async () => {
    const preview = await previewRoom(invite, closed);
    const [linked, broken] = [location.hash !== "", isLinkBroken()];
    return { preview, linked, broken, seat: typeof preview === "object" ? await seatFor(invite) : undefined };
  });
  const club = found?.seat?.club;
  useEffect(() => {
    if (club) navigate(`/club/${club}`, { replace: true });
  }, [club]);
  if (!found || club) return <Loading trouble={roomTroubleText} />;

  const { preview, seat, linked, broken } = found;
  if (typeof preview === "string") return <NoSeat why={preview} games={GAMES} />;
  const game = findGame(preview.game);
  if (!game) return <NoSeat why="gone" games={GAMES} />;
  if (seat) {
    const unseated = async () => {
      rewriteAddress(location.pathname);
      if ((await findSeat(invite))?.secret === seat.secret) await forgetSeat(invite);
      if (linked) setDisownedIn(visit + 1);
      again();
    };
    const address = `${preview.origin ?? location.origin}/room/${invite}`;
    return (
      <RoomScreen key={visit} game={game} seat={seat} address={address} reopen={again} unseated={unseated} />
    );
  }
  if (broken || disownedIn === visit) {
    const goOn = () => {
      rewriteAddress(location.pathname);
      again();
    };
    return <BrokenLink goOn={goOn} />;
  }
  if (preview.full) return <NoSeat why="full" games={[game]} />;
  const join = async () => {
    await joinRoom(invite, preview.pace, closed).catch(async (error: unknown) => {
      const noSeat = ["room_full", "unknown_room", "damaged_room", "other_pace"];
      if (!(error instanceof Refusal && noSeat.includes(error.code))) throw error;
      setPaceChanged(error.code === "other_pace");
      await forgetSeat(invite);
    });
    again();
  };
  return <Invitation game={game} preview={preview} changed={paceChanged} join={join} />;
}
