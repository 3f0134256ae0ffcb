import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { type HeldNight, listNights } from "../../../core/storage/nights";
import { useLifetime, useLoaded } from "../../../ui/hooks";
import { Icon } from "../../../ui/Icon";
import { Link } from "../../../ui/router";
import { forgetNight, previewNight } from "../night/calls";
import { homeOf } from "../night/links";
import { stageText, titleOf } from "../night/words";
import { Confirm } from "../parts/Confirm";

function NightRow({ held }: { held: HeldNight }) {
  const closed = useLifetime((signal) => signal);
  const [asking, setAsking] = useState(false);
  const night = useLoaded(held.code, () => previewNight(held.code, closed));
  const organiser = !!held.organiser;
  const remove = () => forgetNight(held.code);
  return (
    <li>
      <Link href={homeOf(held)}>
        <bdi>{titleOf(held)}</bdi>{" "}
        <small>
          {t("club.list.role", { organiser, at: held.visitedAt })}
          {night !== undefined && ` · ${night ? stageText(night) : t("club.list.gone")}`}
        </small>
      </Link>
      <button
        type="button"
        class="icon-button"
        aria-label={t("room.list.remove")}
        onClick={night === null ? remove : () => setAsking(true)}
      >
        <Icon name="close" />
      </button>
      {asking && (
        <Confirm
          title={t("club.list.remove")}
          detail={t("club.list.remove.detail", { organiser })}
          label={t("room.list.remove")}
          run={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </li>
  );
}

/** This browser's nights, of one game or of all. */
export function NightList({ game }: { game?: string }) {
  const nights = listNights().filter((held) => !game || held.game === game);
  if (!nights.length) return null;
  return (
    <section class="section">
      <h2>{t("club.list")}</h2>
      <ul class="rows">
        {nights.map((held) => (
          <NightRow key={held.code} held={held} />
        ))}
      </ul>
    </section>
  );
}
