// A room, inside the night's page so that the player can be led on from it.
import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../../core/messages";
import { other } from "../../../core/record";
import { Refusal, refusalOnly } from "../../../core/server/api";
import type { Command } from "../../../table/contract/command";
import type { GameModule } from "../../../table/contract/game";
import { announce } from "../../../ui/Announcer";
import { useLoaded } from "../../../ui/hooks";
import { Loading, roomTroubleText } from "../../../ui/Loading";
import { say } from "../../../ui/notice";
import { navigate, useClosedByBack } from "../../../ui/router";
import { RoomScreen } from "../../rooms/screens/RoomScreen";
import { previewRoom } from "../../rooms/session/calls";
import { deskPath, publicLink } from "../night/links";
import type { Placed } from "../night/lookups";
import type { NightProps } from "../night/nightSession";
import { nameInText } from "../night/words";
import { sitDown } from "./seating";

interface Props extends NightProps {
  game: GameModule;
  secret: string;
  placed: Placed;
  leave(): void;
  /** The server no longer knows this browser's seat. */
  onUnseated(): void;
}

export function AtTable(props: Props) {
  const { session, night, game, secret, placed, leave, onUnseated } = props;
  const [visit, setVisit] = useState(0);
  useClosedByBack(leave);
  /** The seat, or the code of why there is none. */
  const seat = useLoaded(visit, async () => {
    const found = await sitDown(props, secret, placed).catch(refusalOnly);
    if (found instanceof Refusal) return found.code;
    // A room that has gone asks to be opened again, which would never end.
    return visit && (await previewRoom(found.invite, session.closed)) === "gone" ? "no_table" : found;
  });
  const unseated = () => {
    leave();
    onUnseated();
  };
  useEffect(() => {
    if (typeof seat === "string") {
      say(refusalText(seat));
      unseated();
    } else if (seat) {
      const { round, table } = placed;
      const name = nameInText(night, table.players[other(placed.seat)]);
      announce(`${t("room.subtitle.club", { round, table: table.number })}. ${t("club.against", { name })}`);
    }
  }, [seat]);
  if (typeof seat !== "object") return <Loading trouble={roomTroubleText} />;
  const toDesk: Command = { label: t("club.desk"), icon: "cup", run: () => navigate(deskPath(night.code)) };
  const banner = placed.table.result?.by === "unfinished" && (
    <p class="banner" role="status">
      {t("club.cutShort")}
    </p>
  );
  return (
    <RoomScreen
      key={visit}
      game={game}
      seat={seat}
      address={publicLink(night)}
      reopen={() => setVisit(visit + 1)}
      unseated={unseated}
      club={{ leave, banner, menu: session.held?.organiser ? [toDesk] : [] }}
    />
  );
}
