// The small signs at a room's table, for players and watchers alike.
import { t } from "../../../core/messages";
import { lastFrame } from "../../../core/record";
import type { Seen } from "../../../core/storage/seats";
import { Icon } from "../../../ui/Icon";
import type { RoomState } from "../roomState";

export const Presence = ({ state }: { state: "here" | "away" | "invited" }) => (
  <span class={state === "here" ? "presence here" : "presence"}>{t("room.presence", { state })}</span>
);

export function DiceBadge(props: { state: RoomState; fault: Seen["fault"]; onClick(): void }) {
  const { state, fault, onClick } = props;
  if (!state.links.length && lastFrame(state.frames).status.kind !== "draw") return null;
  return (
    <button
      type="button"
      class={fault ? "icon-button fault" : "icon-button fair"}
      aria-label={t("room.dice")}
      onClick={onClick}
    >
      <Icon name={fault ? "alert" : "shield"} />
    </button>
  );
}
