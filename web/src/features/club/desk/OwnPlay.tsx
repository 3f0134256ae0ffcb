// For an organiser who plays too. The desk never leaves by itself, as it may be in use or on the projector.
import { t } from "../../../core/messages";
import { settings } from "../../../core/storage/settings";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/router";
import { nightPath } from "../night/links";
import { liveTableOf, takesEntries } from "../night/lookups";
import { useEntrant } from "../night/useEntrant";
import { isolated } from "../night/words";
import { askName } from "./NameDialog";
import type { DeskProps } from "./props";

export function OwnPlay(desk: DeskProps) {
  const { night } = desk;
  const { role, own, join } = useEntrant(desk);
  if (own) {
    const placed = liveTableOf(night, own.id);
    return (
      <Link href={nightPath(night.code)} class={placed ? "button primary" : "button"}>
        <Icon name="people" />
        <span aria-live="polite">
          {placed ? t("club.toTable") : t("club.playingAs", { name: isolated(own.name) })}
        </span>
      </Link>
    );
  }
  if (!role || !takesEntries(night)) return null;
  const question = { title: t("club.playToo"), label: t("room.join"), detail: t("club.playToo.detail") };
  return (
    <button
      type="button"
      onClick={() => askName(desk, { ...question, name: settings.value.nickname, send: join })}
    >
      <Icon name="people" />
      {t("club.playToo")}
    </button>
  );
}
