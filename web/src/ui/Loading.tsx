// What stands in for a page or a dialog until the server has answered.
import { useContext } from "preact/hooks";
import { t } from "../core/messages";
import { troubleText } from "../core/server/patience";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { Link, path } from "./router";
import { SiteLinks } from "./siteLinks";

export function Loading() {
  const section = useContext(SiteLinks).sections.find(({ href }) => `${path.value}/`.startsWith(`${href}/`));
  return (
    <main class="loading">
      <p role="status">{troubleText() ?? t("site.loading")}</p>
      <Link href={section?.href ?? "/"} class="button">
        <Icon name="back" />
        {t("button.back")}
      </Link>
    </main>
  );
}

export const waitingText = (): string => troubleText() ?? t("site.waiting");

/** In place of something that the server has yet to send. */
export function WaitingNote() {
  return <p role="status">{waitingText()}</p>;
}

export function WaitingDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={t("site.oneMoment")} onClose={onClose}>
      <WaitingNote />
    </Dialog>
  );
}
