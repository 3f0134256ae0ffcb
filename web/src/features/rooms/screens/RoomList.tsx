import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { forgetSeat, listSeats, type StoredSeat } from "../../../core/storage/seats";
import type { GameModule } from "../../../table/contract/game";
import { Dialog } from "../../../ui/Dialog";
import { useLifetime, useLoaded } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/router";
import { turnIn } from "../turnIn";

function RoomRow({ seat, remove }: { seat: StoredSeat; remove(): void }) {
  const closed = useLifetime((signal) => signal);
  const [asking, setAsking] = useState(false);
  const preview = useLoaded(seat.invite, async () =>
    (await import("../session/calls")).previewRoom(seat.invite, closed),
  );
  const isOpen = typeof preview === "object" && !preview.full;
  const state = preview === "gone" ? "expired" : isOpen ? "waiting" : "playing";
  const opponent = (typeof preview === "object" && preview.names[seat.seen?.seat ? 0 : 1]) || seat.opponent;
  const title = t("room.list.entry", { state, name: opponent || t("room.friend") });
  const anyTime = typeof preview === "object" && preview.pace.any_time && preview;
  const turn = anyTime && turnIn(seat, anyTime);
  return (
    <li>
      <Link href={`/room/${seat.invite}`}>
        <bdi>{title}</bdi>{" "}
        <small>
          {turn && <b>{t("room.list.turn", { turn })} · </b>}
          {anyTime
            ? t("room.list.expires", { at: anyTime.expires * 1000 })
            : t("room.list.visited", { at: seat.visitedAt })}
        </small>
      </Link>
      <button
        type="button"
        class="icon-button"
        aria-label={t("room.list.remove")}
        onClick={preview === "gone" ? remove : () => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      {asking && (
        <Dialog
          title={t("room.list.remove.title")}
          onClose={() => setAsking(false)}
          confirm={{ label: t("room.list.remove"), run: remove, risky: true }}
        >
          <p>{t("room.list.remove.detail")}</p>
        </Dialog>
      )}
    </li>
  );
}

/** This browser's rooms for one game. */
export function RoomList({ game }: { game: GameModule }) {
  const [removed, setRemoved] = useState<string[]>([]);
  const seats = useLoaded(game, listSeats)?.filter(
    (seat) => seat.game === game.name && !seat.club && !removed.includes(seat.invite),
  );
  if (!seats?.length) return null;
  const remove = async ({ invite }: StoredSeat) => {
    await forgetSeat(invite);
    setRemoved((gone) => [...gone, invite]);
  };
  return (
    <section class="section">
      <h2>{t("room.list")}</h2>
      <ul class="rows">
        {seats.map((seat) => (
          <RoomRow key={seat.invite} seat={seat} remove={() => remove(seat)} />
        ))}
      </ul>
    </section>
  );
}
