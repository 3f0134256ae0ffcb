// Every round's tables, the latest first.
import { useState } from "preact/hooks";
import { t } from "../../../core/messages";
import type { NightView, RoundView, TableView } from "../../../core/wire";
import { Dialog } from "../../../ui/Dialog";
import { Icon } from "../../../ui/Icon";
import { LiveBoard } from "../../rooms/watch/LiveBoard";
import { Card } from "./NightFrame";
import { Pairing, SittingOut } from "./Pairing";

interface Props {
  night: NightView;
  /** For the organiser. */
  onDecide?: ((round: number, table: number) => void) | undefined;
}

function Tables({ night, round, onDecide }: Props & { round: RoundView }) {
  // In a dialog, since a player who left this page to watch would not be led to their next table.
  const [watched, setWatched] = useState<TableView | null>(null);
  const where = ({ number }: TableView) => ({ round: round.number, table: number });
  return (
    <>
      <ul class="pairings">
        {round.tables.map((table) => (
          <Pairing key={table.number} night={night} table={table}>
            <button
              type="button"
              class="icon-button"
              aria-label={t("club.watch", where(table))}
              title={t("club.watch", where(table))}
              onClick={() => setWatched(table)}
            >
              <Icon name="eye" />
            </button>
            {onDecide && (
              <button
                type="button"
                class="icon-button"
                aria-label={t("club.decide", where(table))}
                title={t("club.decide", where(table))}
                onClick={() => onDecide(round.number, table.number)}
              >
                <Icon name="pencil" />
              </button>
            )}
          </Pairing>
        ))}
      </ul>
      <SittingOut night={night} round={round} />
      {watched && (
        <Dialog title={t("room.subtitle.club", where(watched))} onClose={() => setWatched(null)}>
          <div class="watched-table">
            <LiveBoard watchKey={watched.watch} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Its tables are drawn only while it is open: a large round robin has two thousand. */
function EarlierRound(props: Props & { round: RoundView }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="earlier-round" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("club.round", { round: props.round.number })}</summary>
      {open && <Tables {...props} />}
    </details>
  );
}

export function Rounds(props: Props) {
  const [latest, ...earlier] = [...props.night.rounds].reverse();
  if (!latest) return null;
  return (
    <Card title={t("club.round", { round: latest.number })}>
      <Tables key={latest.number} {...props} round={latest} />
      {earlier.length > 0 && (
        <div>
          {earlier.map((round) => (
            <EarlierRound key={round.number} {...props} round={round} />
          ))}
        </div>
      )}
    </Card>
  );
}
