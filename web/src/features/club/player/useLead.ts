import { useEffect, useState } from "preact/hooks";
import type { NightView } from "../../../core/wire";
import { playSound } from "../../../ui/sound";
import { vibrate } from "../../../ui/vibration";
import { isRuled, liveTableOf, type Placed, placeAt } from "../night/lookups";
import type { Own } from "../night/useEntrant";

interface Lead {
  /** The table that is on the screen. It stays after its result, until the player, a ruling or the next round says. */
  shown: Placed | undefined;
  show(placed: Placed | undefined): void;
}

/** Leads the player to each new table, once. */
export function useLead(night: NightView, own: Own | undefined): Lead {
  const [chosen, show] = useState<Placed>();
  const due = own && liveTableOf(night, own.id);
  useEffect(() => {
    if (!due) return;
    const led = new AbortController();
    // Of two tabs, the one that is looked at gets the seat.
    const lead = () => {
      if (document.hidden) return;
      led.abort();
      show(due);
      playSound("hurry");
      vibrate();
    };
    document.addEventListener("visibilitychange", lead, led);
    lead();
    return () => led.abort();
  }, [due?.table.watch, own?.secret]);
  const now = own && chosen && placeAt(night.rounds.at(-1), own.id);
  const stays = now && now.table.watch === chosen?.table.watch && !isRuled(now.table);
  return { shown: stays ? now : undefined, show };
}
