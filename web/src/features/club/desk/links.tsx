// The links that only the organiser gives out.
import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { newSecret } from "../../../core/storage/seats";
import { Dialog } from "../../../ui/Dialog";
import { ShareLink } from "../../rooms/screens/ShareLink";
import { secretLink } from "../night/links";
import { playerIn } from "../night/lookups";
import type { NightAct } from "../night/nightSession";
import { isolated } from "../night/words";
import type { DeskProps } from "./props";

function SecretLink(props: { label: string; address: string }) {
  return (
    <div class="secret-link">
      <ShareLink {...props} />
    </div>
  );
}

function TicketDialog({
  night,
  close,
  player,
  ticket,
}: DeskProps & { player: number | null; ticket: string }) {
  const { name = "", claimed } = playerIn(night, player) ?? {};
  const values = { name: isolated(name) };
  return (
    <Dialog title={t("club.ticket.for", values)} onClose={close}>
      <p class={claimed ? "banner with-names" : "with-names"} role="status">
        {claimed ? t("club.ticket.used", values) : t("club.ticket.show")}
      </p>
      {!claimed && <SecretLink label={t("club.ticket.link")} address={secretLink(night, "ticket", ticket)} />}
    </Dialog>
  );
}

/** Sends an act that takes a ticket, and then shows the ticket's one-time link. */
export async function issueTicket(desk: DeskProps, actWith: (ticket: string) => NightAct): Promise<void> {
  const ticket = newSecret();
  const { player } = await desk.session.act(desk.secret, actWith(ticket));
  desk.open((now) => <TicketDialog {...now} player={player} ticket={ticket} />);
}

/** The desk may be on the projector, so the link shows only after the warning. */
export function PrivateLinkDialog({ night, secret, close }: DeskProps) {
  const [shown, setShown] = useState(false);
  return (
    <Dialog title={t("club.private")} onClose={close}>
      <p class="banner warning">{t("club.private.warning")}</p>
      <button type="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
        {t("club.private.show", { shown })}
      </button>
      {shown ? (
        <SecretLink label={t("room.device.link")} address={secretLink(night, "organiser", secret)} />
      ) : (
        <p>{t("club.private.detail")}</p>
      )}
    </Dialog>
  );
}
