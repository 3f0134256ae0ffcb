import { useEffect, useState } from "preact/hooks";
import { t } from "../../../core/messages";
import { lastFrame } from "../../../core/record";
import type { ResignProps } from "../../../table/contract/game";
import { Dialog } from "../../../ui/Dialog";
import { Choices } from "../../../ui/fields";
import type { Backgammon } from "../types";

export function ResignDialog({ table, seat, title, onClose }: ResignProps<Backgammon>) {
  // The board may be a beat behind the game.
  const { stakes } = lastFrame(table.progress.frames).view;
  const offers = stakes?.offers[seat] ?? [];
  const [loss, choose] = useState(offers[0] ?? 1);
  // The other player can change what a choice costs, and that must not happen under a finger.
  const terms = JSON.stringify([offers, stakes?.worth]);
  const [shown] = useState(terms);
  useEffect(() => {
    if (terms !== shown) onClose();
  }, [terms]);
  if (terms !== shown) return null;
  const isMost = (offer: number) => offer === offers.at(-1);
  return (
    <Dialog
      title={title}
      onClose={onClose}
      confirm={{
        label: t(isMost(loss) ? "play.resign" : "backgammon.resign.offer"),
        run: () => table.session.resign(seat, loss),
        risky: true,
      }}
    >
      <Choices
        legend={t("backgammon.resign.legend")}
        value={loss}
        onChange={choose}
        choices={offers.map((value) => ({
          value,
          label: t("backgammon.resign.choice", { loss: value, points: stakes?.worth[value - 1] ?? 0 }),
          detail: t(isMost(value) ? "backgammon.resign.final" : "backgammon.resign.asks"),
        }))}
      />
    </Dialog>
  );
}
