import type { GameModule } from "../games/module";
import { t } from "../messages";
import type { Names } from "../storage/save";
import type { RoomState } from "./audit";
import type { RoomSession } from "./roomSession";

interface Props {
  game: GameModule;
  session: RoomSession;
  state: RoomState;
  names: Names;
}

/** A failed check, and an offer of a new round. */
export function RoomBanner({ game, session, state: { room, seat }, names }: Props) {
  const fault = session.kept.value.seen?.fault;
  const { offer } = room;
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
    <>
      {fault && (
        <p class="banner alarm" role="alert">
          {t(`room.fault.${fault}`)}
        </p>
      )}
      {offer && (
        <div class="banner question" role="alert">
          <p>
            {offer.seat === seat
              ? t("room.offer.yours")
              : t("room.offer.theirs", { name: names[offer.seat] })}{" "}
            {game.optionsText(game.options(offer.options))}
          </p>
          {offer.seat === seat ? answer("withdraw") : [answer("decline"), answer("accept")]}
        </div>
      )}
    </>
  );
}
