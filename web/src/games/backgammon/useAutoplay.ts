// What the page does for the player: rolling, passing, forced moves, and finishing a race.
import { useEffect } from "preact/hooks";
import { isOn } from "../../core/storage/settings";
import type { TableState } from "../../table/contract/game";
import { pauseMs } from "../../ui/motion";
import { AUTO_FORCED, AUTO_PASS, AUTO_ROLL } from "./settings";
import { toDraft } from "./turn";
import type { Backgammon } from "./types";
import { type Race, useRace } from "./useRace";
import type { Turn } from "./useTurn";

/** A roll that cannot be played has nothing else to show for it, so it stays the longest. */
export const NO_MOVE_MS = 950;
const PAUSES = { roll: 350, tie: 1200, look: 650, step: 350 };

export interface Autoplay {
  /** What the page is doing for the player, if anything. */
  playing: "rolling" | "passing" | "forced" | "racing" | null;
  race: Race;
  /** Ends the pause before the page's next act. */
  hurry(): void;
}

function dutyOf({
  yours,
  frame: { status, view, moves, call },
}: TableState<Backgammon>): Autoplay["playing"] {
  if (!yours) return null;
  // The player has pressed "Roll" in place of doubling.
  if (call?.name === "roll") return "rolling";
  if (status.kind === "draw") return isOn(AUTO_ROLL) || (view.stuck && isOn(AUTO_PASS)) ? "rolling" : null;
  if (!moves?.forced) return null;
  if (moves.forced.length) return isOn(AUTO_FORCED) ? "forced" : null;
  return isOn(AUTO_PASS) ? "passing" : null;
}

export function useAutoplay(table: TableState<Backgammon>, turn: Turn): Autoplay {
  const race = useRace(table);
  const playing = race.on && !table.frame.moves?.calls.length ? "racing" : dutyOf(table);

  const nextAct = (): [pause: number, act: () => void] | null => {
    if (!table.active) return null;
    const { view, call } = table.frame;
    if (playing === "rolling")
      return [call?.name === "roll" ? 0 : view.dice ? PAUSES.tie : PAUSES.roll, () => table.session.roll()];
    if (playing === "passing") return [NO_MOVE_MS, turn.confirm];
    if (playing !== "forced") return null;
    if (turn.finished) return [PAUSES.step, turn.confirm];
    return [turn.made.length ? PAUSES.step : PAUSES.look, () => turn.take(turn.edges.slice(0, 1))];
  };

  // Each act changes the state or the draft, so a redraw can neither repeat it nor put it off.
  const [pause, act] = nextAct() ?? [];
  const moment = `${table.frames.length}/${toDraft(turn.made)}/${playing}`;
  // `moment` stands for all that `act` reads.
  useEffect(() => {
    if (pause === undefined || !act) return;
    const timer = setTimeout(act, pauseMs(pause));
    return () => clearTimeout(timer);
  }, [moment, pause]);

  return { playing, race, hurry: () => act?.() };
}
