// Why nobody can move just now, in words.
import { t } from "../../../core/messages";
import { actorOf, lastFrame, other } from "../../../core/record";
import { NOTICED_MS } from "../../../core/server/patience";
import { storageFailed } from "../../../core/storage/database";
import type { Names } from "../../../core/storage/save";
import { useLasted } from "../../../ui/hooks";
import { hasConsented, hasGivenItsPart, hasLostChain } from "../dice/diceActs";
import { awaitsReady, type RoomState, waitsForBoth } from "../roomState";
import type { RoomSession } from "../session/roomSession";

// Just before the table's own, vaguer words on waiting.
const LATE_MS = NOTICED_MS - 100;

/** Says what the server has yet to get. A socket can be dead without closing, so only time tells. */
export function useUnsentText(session: RoomSession): string | undefined {
  const unsent = session.unsent.value;
  const late = useLasted(!!unsent, LATE_MS);
  if (!unsent) return undefined;
  const text = t("room.unsent", { type: unsent });
  if (session.connection.state.value !== "open") return t("room.unsent.offline", { unsent: text });
  return late ? text : undefined;
}

export function whyHeld(session: RoomSession, state: RoomState, names: Names, unsent?: string) {
  const { room, seat, frames, record } = state;
  if (session.connection.state.value !== "open") {
    if (room.clock?.running.some(Boolean)) return t("pace.clock.cutOff");
    return unsent ?? t("room.reconnecting", { kept: !storageFailed.value });
  }
  if (!room.joined) return t("room.waiting.guest");
  const name = names[other(seat)];
  const away = !session.present.value[other(seat)];
  if (away && waitsForBoth(room)) {
    if (session.kept.value.outbox.at(-1)?.act.type === "move") return t("room.unsent.away", { name });
    const latest = record.actions.at(-1);
    if (latest?.type === "offer" && latest.seat !== seat) return unsent;
    if (!unsent || session.unsent.value === "reveal")
      return t(room.club && !record.actions.length ? "room.waiting.arrive" : "room.waiting.away", { name });
  }
  if (awaitsReady(room)) return room.clock?.ready[seat] ? t("pace.waiting", { name }) : t("pace.ready.ask");
  const kept = session.kept.value;
  const { status } = lastFrame(frames);
  if (status.kind === "draw") {
    if (kept.seen?.fault === "unfair") return unsent ?? t("room.fault.stopped");
    const proposed = hasConsented(kept) || room.dice.agreed.some(Boolean) || hasLostChain(room);
    if (kept.seen?.fault || proposed) return unsent ?? t("room.restart.held");
  }
  if (unsent || !away || waitsForBoth(room)) return unsent;
  if (room.clock)
    return status.kind === "draw" && hasGivenItsPart(state) ? t("pace.clock.theirLink", { name }) : undefined;
  const isTheirs =
    status.kind === "draw" ? hasGivenItsPart(state) : actorOf(lastFrame(frames)) === other(seat);
  return isTheirs ? t("pace.anyTime.theirs", { name }) : undefined;
}
