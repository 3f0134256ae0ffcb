// The two players, as a watcher is shown them.
import { t } from "../../../core/messages";
import type { Names } from "../../../core/storage/save";
import type { RoomInfo, Seat } from "../../../core/wire";
import { ClockFace } from "../pace/ClockFace";
import type { WatchSession } from "./watchSession";

export const namesIn = ({ names }: RoomInfo): Names => [
  names[0] || t("watch.host"),
  names[1] || t("watch.guest"),
];

export function WatchedClock({ session, seat }: { session: WatchSession; seat: Seat }) {
  const clock = session.state.value?.room.clock;
  const connected = session.feed.state.value === "open";
  return clock ? <ClockFace clock={clock} seat={seat} time={session.time} connected={connected} /> : null;
}
