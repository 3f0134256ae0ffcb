import { useEffect, useState } from "preact/hooks";
import type { TableState } from "../../table/contract/game";
import { offersAutoRoll } from "./rollOffer";
import type { Backgammon } from "./types";

/** Long enough for the computer to think. A friend who takes longer was not about to finish. */
const KEPT_MS = 2000;

/** Gives what to call for a tap on "Roll" during the other side's turn: it skips their move, and then rolls. */
export function useEarlyRoll(table: TableState<Backgammon>): () => void {
  const [askedAt, setAskedAt] = useState<number | null>(null);
  useEffect(() => {
    if (askedAt === null) return;
    const isKept = performance.now() - askedAt < KEPT_MS;
    if (isKept && !table.active) return table.skip();
    setAskedAt(null);
    if (isKept && table.frame.status.kind === "draw" && !offersAutoRoll(table)) table.session.roll();
  });
  return () => setAskedAt(performance.now());
}
