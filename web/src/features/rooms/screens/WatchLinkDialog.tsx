import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { Dialog } from "../../../ui/Dialog";
import { useLifetime } from "../../../ui/hooks";
import { roomTroubleText } from "../../../ui/Loading";
import { report } from "../../../ui/notice";
import { allowWatching } from "../session/calls";
import type { RoomSession } from "../session/roomSession";
import { ShareLink } from "./ShareLink";

interface Props {
  session: RoomSession;
  address: string;
  onClose(): void;
}

export function WatchLinkDialog({ session, address, onClose }: Props) {
  const closed = useLifetime((signal) => signal);
  const [asking, setAsking] = useState(false);
  const { key, watchers = 0 } = session.audience.value ?? {};
  const change = async () => {
    if (asking) return;
    setAsking(true);
    await allowWatching(session.kept.value, !key, closed).catch(report);
    setAsking(false);
  };
  const trouble = asking && roomTroubleText();
  return (
    <Dialog title={t("watch.link")} onClose={onClose}>
      {key ? (
        <ShareLink
          label={t("watch.link.label")}
          address={new URL(`/watch/${key}`, address).href}
          message={t("watch.link.message")}
        />
      ) : (
        <p>{t("watch.link.detail")}</p>
      )}
      <p class="quiet" role="status">
        {trouble || (key ? t("watch.count", { count: watchers }) : t("watch.link.none"))}
      </p>
      <button type="button" class={key ? undefined : "primary"} aria-disabled={asking} onClick={change}>
        {t(key ? "watch.link.revoke" : "watch.link.make")}
      </button>
    </Dialog>
  );
}
