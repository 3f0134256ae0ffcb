// What stands in for a page or a dialog until the server has answered.
import { findGame } from "../games/registry";
import { t } from "../messages";
import { troubleText } from "../patience";
import { Dialog } from "./Dialog";
import { Icon } from "./Icon";
import { Link, path } from "./router";

export function Loading() {
  const game = findGame(path.value.split("/")[1]);
  return (
    <main class="loading">
      <p role="status">{troubleText() ?? t("site.loading")}</p>
      <Link href={`/${game?.name ?? ""}`} class="button">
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
