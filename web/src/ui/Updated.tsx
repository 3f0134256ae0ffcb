// What a page says when it needs code that an upgrade of the server has replaced.
import { useLayoutEffect } from "preact/hooks";
import { t } from "../core/messages";
import { offersReload } from "../core/server/chunks";
import { storageFailed } from "../core/storage/database";
import { Dialog } from "./Dialog";
import { MessagePage } from "./Page";

const detail = () => t("site.updated.detail", { kept: !storageFailed.value });
const reload = () => location.reload();
const dismiss = () => {
  offersReload.value = false;
};

export function UpdatedDialog() {
  if (!offersReload.value) return null;
  return (
    <Dialog
      title={t("site.updated")}
      onClose={dismiss}
      confirm={{ label: t("site.reload"), run: reload, risky: storageFailed.value }}
    >
      <p>{detail()}</p>
    </Dialog>
  );
}

/** Stands in for a whole page, and so for the dialog. */
export function UpdatedPage() {
  useLayoutEffect(dismiss, [offersReload.value]);
  return (
    <MessagePage title={t("site.updated")} detail={detail()}>
      <button type="button" class="primary" onClick={reload}>
        {t("site.reload")}
      </button>
    </MessagePage>
  );
}
