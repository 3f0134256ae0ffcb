import { t } from "../../../core/messages";
import type { GameModule } from "../../../table/contract/game";
import { MessagePage } from "../../../ui/Page";
import { NewRoomButton } from "./NewRoomButton";

/** Why a room cannot be played in, and the way to a new one. */
export function NoSeat({ why, games }: { why: "full" | "gone" | "damaged"; games: GameModule[] }) {
  return (
    <MessagePage title={t(`room.${why}`)} detail={t(`room.${why}.detail`)}>
      {games.map((game) => (
        <NewRoomButton key={game.name} game={game} class="primary">
          {t("room.newRoomOf", { game: t(`${game.name}.name`) })}
        </NewRoomButton>
      ))}
    </MessagePage>
  );
}
