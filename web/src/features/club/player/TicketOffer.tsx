import { t } from "../../../core/messages";
import { isSecret } from "../../../core/storage/seats";
import type { Entrant } from "../night/useEntrant";
import { isolated } from "../night/words";
import { useRequest } from "../parts/useRequest";

interface Props {
  ticket: string;
  entrant: Entrant;
  onDone(): void;
}

/** A one-time link waits for a press, or else a scanner's or a chat's preview of the page would use it up. */
export function TicketOffer({ ticket, entrant, onDone }: Props) {
  const { busy, warning, submit } = useRequest(() => entrant.claim(ticket).then(onDone));
  const isWhole = isSecret(ticket);
  return (
    <form class="night-card" onSubmit={submit}>
      <h2>{t("club.ticket")}</h2>
      <p>{t(isWhole ? "club.ticket.detail" : "club.ticket.broken")}</p>
      {isWhole && entrant.own && (
        <p class="banner warning">{t("club.ticket.replaces", { name: isolated(entrant.own.name) })}</p>
      )}
      {warning}
      {isWhole && (
        <button type="submit" class="primary" aria-disabled={busy}>
          {t("club.ticket.take")}
        </button>
      )}
      <button type="button" onClick={onDone}>
        {t("button.cancel")}
      </button>
    </form>
  );
}
